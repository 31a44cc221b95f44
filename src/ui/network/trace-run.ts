import { playbackOf } from '../../testing/trace/playback.ts';
import { summarize, type Trace } from '../../testing/trace/probes.ts';
import type { Game } from '../game/game.ts';
import { defineText } from '../text.ts';
import { TRACED_SETTINGS } from './presets.ts';

const ENDED_NOTICE = defineText<string>(
  'The replay of your network ended, because Delay, Jitter or Loss was set.',
  '延迟、抖动或丢包率已被重新设置，网络记录的回放随之结束。',
);

export function startTrace(game: Game, trace: Trace, fileName: string | undefined): void {
  const { store } = game;
  store.state.trace?.stop();
  const before = store.state.urlState;
  const stopWatching = store.subscribe(() => {
    if (TRACED_SETTINGS.some((key) => store.state.urlState[key] !== before[key])) yieldToSettings(game);
  });
  const stop = (): void => {
    stopWatching();
    game.emulator.playTrace(undefined, performance.now());
    store.update({ trace: undefined });
  };
  store.update({ trace: { ...summarize(trace), fileName, stop } });
  game.emulator.playTrace(playbackOf(trace), performance.now());
}

/** Ends a replay and says so, since it would leave the settings without effect. */
export function yieldToSettings(game: Game): void {
  const { trace } = game.store.state;
  if (!trace) return;
  trace.stop();
  game.notices.show(ENDED_NOTICE);
}
