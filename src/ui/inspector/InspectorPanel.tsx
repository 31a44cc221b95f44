import type { ReactNode } from 'react';

export default function InspectorPanel(): ReactNode {
  return null;
}
