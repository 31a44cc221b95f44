import type { ReactNode } from 'react';

export default function Lessons({ id }: { id: string }): ReactNode {
  return id;
}
