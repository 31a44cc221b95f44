import { MAX_REWIND_STEPS } from '../game/limits.ts';
import { Button, type Input, touchesBeam } from '../game/runner.ts';
import type { Verdict } from '../protocol/notices.ts';
import type { Player } from './player.ts';

/** Lag compensation: judges a beam against the others as the shooter saw them, within a limit. */
export function judgeTag(shooter: Player, input: Input, others: readonly Player[], nowStep: number): Verdict {
  const viewAgeSteps = input.buttons & Button.compensate ? nowStep - (input.viewStep ?? nowStep) : 0;
  // The client chose that time, so it is trusted only so far.
  const rewoundSteps = Math.min(Math.max(0, viewAgeSteps), MAX_REWIND_STEPS);
  const beamX = shooter.runner.x;
  const targets = others.map((other) => {
    const judged = other.positionAt(nowStep - rewoundSteps);
    return {
      id: other.profile.id,
      judged,
      actual: { x: other.runner.x, y: other.runner.y },
      hit: touchesBeam(judged, beamX),
    };
  });
  return {
    type: 'verdict',
    seq: input.seq,
    beamX,
    rewoundSteps,
    limited: viewAgeSteps > rewoundSteps,
    targets,
  };
}
