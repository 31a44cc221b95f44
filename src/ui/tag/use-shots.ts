import { useSyncExternalStore } from 'react';
import { type Shot, ShotLog } from '../../analysis/shot-log.ts';
import { useGame } from '../game/context.ts';
import type { Game } from '../game/game.ts';
import { onePerPage } from '../game/one-per-page.ts';
import { Store } from '../game/store.ts';

const shotsOf = onePerPage(({ emulator, frames }: Game) => {
  const store = new Store<{ shots: readonly Shot[] }>({ shots: [] });
  const log = new ShotLog(emulator, (shots) => store.update({ shots }));
  frames.on('live', (frame) => log.frame(frame));
  return store;
});

/** Your Tags that are in flight, and the last few that are not. */
export function useShots(): readonly Shot[] {
  const store = shotsOf(useGame());
  return useSyncExternalStore(store.subscribe, () => store.state.shots);
}
