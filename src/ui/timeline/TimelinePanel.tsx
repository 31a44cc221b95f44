import type { ReactNode } from 'react';

export default function TimelinePanel(): ReactNode {
  return null;
}
