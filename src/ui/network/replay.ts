import { useSyncExternalStore } from 'react';
import type { Trace } from '../../client/network.ts';
import { summarize, type TraceSummary } from '../../client/trace/probes.ts';
import type { Game } from '../game/game.ts';
import { Store } from '../game/store.ts';
import { defineText } from '../text.ts';
import { REPLAYED_SETTINGS } from './presets.ts';

const ENDED_NOTICE = defineText<string>(
  'The replay of your network ended, because Delay, Jitter or Loss was set.',
  '延迟、抖动或丢包率已被重新设置，网络记录的回放随之结束。',
);

export interface Replay extends TraceSummary {
  /** Undefined for pasted text. */
  fileName: string | undefined;
  stop: () => void;
}

/** Outside React, because a replay outlives the panel. */
const store = new Store<{ replay: Replay | undefined }>({ replay: undefined });

export function useReplay(): Replay | undefined {
  return useSyncExternalStore(store.subscribe, () => store.state.replay);
}

export function startReplay(game: Game, trace: Trace, fileName: string | undefined): void {
  store.state.replay?.stop();
  const before = game.store.state.link;
  const stopWatching = game.store.subscribe(() => {
    if (REPLAYED_SETTINGS.some((key) => game.store.state.link[key] !== before[key])) yieldToSettings(game);
  });
  const stop = (): void => {
    stopWatching();
    game.client.network.play(undefined, performance.now());
    store.update({ replay: undefined });
  };
  store.update({ replay: { ...summarize(trace), fileName, stop } });
  game.client.network.play(trace, performance.now());
}

/** Ends a replay and says so, since it would leave the settings without effect. */
export function yieldToSettings(game: Game): void {
  if (!store.state.replay) return;
  store.state.replay.stop();
  game.notify(ENDED_NOTICE);
}
