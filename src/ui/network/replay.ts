import type { Trace } from '../../client/network.ts';
import { summarize, type TraceSummary } from '../../client/trace/probes.ts';
import type { Game } from '../game/game.ts';

import { defineText } from '../text.ts';
import { REPLAYED_SETTINGS } from './presets.ts';

const ENDED_NOTICE = defineText<string>(
  'The replay of your network ended, because Delay, Jitter or Loss was set.',
  '延迟、抖动或丢包率已被重新设置，网络记录的回放随之结束。',
);

export interface TraceReplay extends TraceSummary {
  /** Undefined for pasted text. */
  fileName: string | undefined;
  stop: () => void;
}

export function startReplay(game: Game, trace: Trace, fileName: string | undefined): void {
  const { store } = game;
  store.state.replay?.stop();
  const before = store.state.link;
  const stopWatching = store.subscribe(() => {
    if (REPLAYED_SETTINGS.some((key) => store.state.link[key] !== before[key])) yieldToSettings(game);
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
  const { replay } = game.store.state;
  if (!replay) return;
  replay.stop();
  game.notify(ENDED_NOTICE);
}
