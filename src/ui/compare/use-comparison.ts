import { useSize } from 'ahooks';
import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { Comparison, type Scores } from '../../client/compare/comparison.ts';
import { together } from '../../client/compare/together.ts';
import { TRACK_LENGTH } from '../../game/runner.ts';
import type { Profile } from '../../protocol/notices.ts';
import { useGame } from '../game/context.ts';
import { RunnerPainter } from '../lanes/runner-painter.ts';
import { usePolled } from '../parts/use-polled.ts';

/** Runs a comparison, and paints its poses on the runners under `root`, in order. */
export function useComparison(root: RefObject<HTMLElement | null>, other: Profile): Scores | undefined {
  const { client, frames } = useGame();
  const current = useRef<Comparison>(undefined);
  const railWidthPx = useSize(() => root.current?.querySelector('.rail'))?.width ?? 0;
  const pxPerUnit = useEffectEvent(() => railWidthPx / TRACK_LENGTH);
  // A player's profile is replaced whenever they change a setting, which is no reason to start over.
  const create = useEffectEvent((_id: string) => new Comparison(client, other));

  useEffect(() => {
    const comparison = (current.current = create(other.id));
    const rows = root.current!;
    const painters = [...rows.querySelectorAll<HTMLElement>('[data-runner]')].map(
      (box) => new RunnerPainter(box),
    );
    let inView = true;
    const visibility = new IntersectionObserver((entries) => (inView = entries.at(-1)!.isIntersecting));
    visibility.observe(rows);
    return together(
      comparison.start(),
      frames.on('live', ({ atMs: nowMs }) => {
        const context = { nowMs, pxPerUnit: pxPerUnit(), inView };
        comparison.frame(nowMs).forEach((pose, row) => painters[row]?.paint(pose, context));
      }),
      () => visibility.disconnect(),
      () => painters.forEach((painter) => painter.dispose()),
    );
  }, [frames, root, other.id]);
  return usePolled(() => current.current?.scores());
}
