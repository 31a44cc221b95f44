import type { Page } from '@playwright/test';
import { type LaneKind, runnerSelector } from './fixtures.ts';

export interface Film {
  /** When the first key went down, if one did. */
  pressedMs: number | undefined;
  /** Where the runner was drawn in each frame, in track units. */
  frames: { atMs: number; x: number; anim: string }[];
}

/** Films one runner, frame by frame, while `act` runs. */
export async function film(
  page: Page,
  lane: LaneKind,
  track: 'client' | 'server',
  act: () => Promise<unknown>,
): Promise<Film> {
  const camera = await page.evaluateHandle(
    (selector) => {
      const runner = document.querySelector<HTMLElement>(selector)!;
      const state: Film & { rolling: boolean } = { pressedMs: undefined, frames: [], rolling: true };
      addEventListener('keydown', () => (state.pressedMs ??= performance.now()), {
        capture: true,
        once: true,
      });
      const shoot = (): void => {
        if (!state.rolling) return;
        const [box, rail] = [runner.getBoundingClientRect(), runner.parentElement!.getBoundingClientRect()];
        const x = ((box.left + box.width / 2 - rail.left) / rail.width) * 1000;
        state.frames.push({
          atMs: performance.now(),
          x: Math.round(x * 10) / 10,
          anim: runner.dataset.anim!,
        });
        requestAnimationFrame(shoot);
      };
      return new Promise<typeof state>((rolling) => requestAnimationFrame(() => (shoot(), rolling(state))));
    },
    runnerSelector(lane, track),
  );
  await act();
  return camera.evaluate((state) => Object.assign(state, { rolling: false }));
}

/** How far the runner moved in each frame. */
export function strides({ frames }: Film): number[] {
  return frames.slice(1).map(({ x }, index) => x - frames[index]!.x);
}

/** From the key going down to the first frame in which the runner had moved. */
export function response({ frames, pressedMs = NaN }: Film): { ms: number; frames: number } {
  const after = frames.filter(({ atMs }) => atMs >= pressedMs);
  const index = after.findIndex(({ x }) => x !== frames[0]!.x);
  return index < 0 ? { ms: NaN, frames: NaN } : { ms: after[index]!.atMs - pressedMs, frames: index + 1 };
}

export async function hold(page: Page, key: string, durationMs: number): Promise<void> {
  await page.keyboard.down(key);
  await page.waitForTimeout(durationMs);
  await page.keyboard.up(key);
}
