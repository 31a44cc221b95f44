import type { ReactNode } from 'react';

export default function ComparePanel(): ReactNode {
  return null;
}
