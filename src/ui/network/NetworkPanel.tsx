import type { ReactNode } from 'react';

export default function NetworkPanel(): ReactNode {
  return null;
}
