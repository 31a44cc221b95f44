import isMatch from 'lodash/isMatch.js';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useGame, useGameState } from '../game/context.ts';
import { AimButton } from '../tag/AimButton.tsx';
import { type Text, useText } from '../text.ts';
import type { Trial } from './lesson.ts';
import { TEXT } from './text.ts';

export function TrialStep({
  trial,
  onResult,
}: {
  trial: Trial;
  onResult: (result: Text<string>) => void;
}): ReactNode {
  const text = useText(TEXT);
  const task = useText(trial.task);
  const game = useGame();
  const { settings, aim } = trial.needs;
  const isSetUp = useGameState(({ link }) => isMatch(link, settings));
  const report = useEffectEvent(onResult);
  useEffect(
    () => (isSetUp ? trial.watch(game, (result) => report(result)) : undefined),
    [game, trial, isSetUp],
  );

  // The button that led here is gone, and a keyboard would be sent back to the top of the page.
  const step = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) step.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className="lesson-task" ref={step} tabIndex={-1}>
      <h3>{text.tryIt}</h3>
      <p>{task}</p>
      <div className="row">
        {!isSetUp && (
          <button type="button" onClick={() => game.configure(settings)}>
            {text.setIt}
          </button>
        )}
        {isSetUp && aim && <AimButton />}
        {isSetUp && !aim && <span className="hint">{text.measuring}</span>}
      </div>
    </div>
  );
}
