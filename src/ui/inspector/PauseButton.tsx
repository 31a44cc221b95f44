import { type ReactNode, useEffect } from 'react';
import { useGame, useGameState } from '../game/context.ts';
import { LOAD_FAILURE } from '../parts/LoadFailure.tsx';
import { SteadyLabel } from '../parts/SteadyLabel.tsx';
import { defineText, useText } from '../text.ts';

const TEXT = defineText({ pause: 'Pause', resume: 'Resume' }, { pause: '暂停', resume: '继续' });

const loadRecorder = () => import('./recorder-of.ts').catch(() => undefined);

export function PauseButton(): ReactNode {
  const text = useText(TEXT);
  const game = useGame();
  const paused = useGameState(({ playback }) => playback !== undefined);
  const seated = useGameState(({ room }) => room.selfId !== undefined);
  // Fetched once the lanes show, so that it does not hold them up.
  useEffect(() => {
    if (seated) void loadRecorder().then((loaded) => loaded?.recorderOf(game));
  }, [game, seated]);

  const pause = async (): Promise<void> => {
    const loaded = await loadRecorder();
    if (loaded) await loaded.pauseToInspect(game);
    else game.notices.show(LOAD_FAILURE);
  };
  return (
    <button
      type="button"
      className={paused ? 'primary' : undefined}
      disabled={!paused && !seated}
      onClick={() => (paused ? game.store.update({ playback: undefined }) : void pause())}
    >
      <SteadyLabel shown={paused ? text.resume : text.pause} among={[text.resume, text.pause]} />
    </button>
  );
}
