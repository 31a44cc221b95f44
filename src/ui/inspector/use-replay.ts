import { useCallback, useSyncExternalStore } from 'react';
import { Replay, type ReplayView } from '../../client/recording/replay.ts';
import { useGameState } from '../game/context.ts';

/** What the lanes are showing in place of the live room, if anything. */
export function useReplay(): Replay | undefined {
  return useGameState(({ playback }) => (playback instanceof Replay ? playback : undefined));
}

export function useReplayView(replay: Replay): ReplayView {
  const subscribe = useCallback((changed: () => void) => replay.events.on('change', changed), [replay]);
  return useSyncExternalStore(subscribe, () => replay.view);
}
