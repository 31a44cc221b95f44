import type { ReactNode } from 'react';

export default function ClassPanel(): ReactNode {
  return null;
}
