import { Recorder } from '../../analysis/recording/recorder.ts';
import { Playback } from '../../analysis/recording/playback.ts';
import type { Game } from '../game/game.ts';
import { onePerPage } from '../game/one-per-page.ts';

/** The first call starts it, and it never stops. */
export const recorderOf = onePerPage((game: Game): Recorder => {
  const recorder = new Recorder(game.emulator, game.scene, () => performance.now());
  game.frames.on('live', (frame) => recorder.frame(frame));
  return recorder;
});

/** Freezes the lanes on what has been recorded, if anything has. */
export async function pause(game: Game): Promise<void> {
  const recorder = recorderOf(game);
  // One that has only just started needs a frame first.
  if (!recorder.recording()) await new Promise(requestAnimationFrame);
  const recording = recorder.recording();
  if (recording) game.store.update({ playback: new Playback(recording) });
}

/** In a small window the dock would move Pause from under the finger, so there the run's label opens it. */
export async function pauseToInspect(game: Game): Promise<void> {
  await pause(game);
  const hasRoom = getComputedStyle(document.querySelector('.page')!).getPropertyValue('--has-room-for-dock');
  // The timeline has its own view of a paused run.
  if (hasRoom && game.store.state.panel !== 'timeline') game.showPanel('inspector');
}
