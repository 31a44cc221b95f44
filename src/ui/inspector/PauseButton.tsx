import type { ReactNode } from 'react';

export function PauseButton(): ReactNode {
  return <button type="button">Pause</button>;
}
