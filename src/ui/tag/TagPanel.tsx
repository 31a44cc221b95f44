import type { ReactNode } from 'react';

export default function TagPanel(): ReactNode {
  return null;
}
