import type { ReactNode } from 'react';
import { VIEW_BOX } from './stick-figure.ts';

interface Props {
  kind: 'client' | 'server' | 'compare';
  label: string;
  /** Marks on the rail. */
  children?: ReactNode;
}

/** A rail with one runner. Give its `[data-runner]` to a `RunnerPainter`. */
export function Track({ kind, label, children }: Props): ReactNode {
  return (
    <div className="track" data-track={kind}>
      <span className="track-label">{label}</span>
      <div className="rail">
        {children}
        <div className="runner" data-runner data-anim="idle">
          <svg viewBox={VIEW_BOX} aria-hidden>
            <path />
          </svg>
        </div>
      </div>
    </div>
  );
}
