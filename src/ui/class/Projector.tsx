import type { ReactNode } from 'react';

export default function Projector(): ReactNode {
  return null;
}
