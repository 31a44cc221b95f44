import { type ReactNode, use } from 'react';
import { useGame, useGameState } from '../game/context.ts';
import { AimButton } from '../tag/AimButton.tsx';
import { LanguageContext, useText } from '../text.ts';
import type { LessonRun, Progress } from './lesson-run.ts';
import { settingsFor, type Trial } from './lesson.ts';
import { type Circumstance, lessonBot } from './obstacles.ts';
import { describeStrayed } from './setting-text.ts';
import { TEXT } from './text.ts';
import { scrollToLanes } from './watched-lane.ts';

const RESETTABLE: Circumstance[] = ['trace', 'paused', 'noBot'];

interface Props {
  run: LessonRun;
  trial: Trial<unknown>;
  progress: Progress;
}

/** The task, and either how measuring it is going or what is in the way. */
export function TrialStep({ run, trial, progress: { phase, obstacles, doubt, outcomes } }: Props): ReactNode {
  const text = useText(TEXT);
  const language = use(LanguageContext);
  const { task } = useText(trial.text);
  const { look } = useText(run.lesson.text);
  const game = useGame();
  const actual = useGameState(({ urlState }) => urlState);
  const botId = useGameState(({ room }) => lessonBot(room)?.id);
  const { settings, circumstances } = obstacles;
  const { activity } = run.lesson;
  const needed = settingsFor(run.lesson, trial);
  // The task itself names the setting that it asks for.
  const strayed = settings.filter((key) => actual[key] !== needed[key] && !(key in (trial.change ?? {})));
  const needsReset = strayed.length > 0 || circumstances.some((each) => RESETTABLE.includes(each));
  const isScrolledAway = circumstances.includes('scrolledAway');
  const remedy = needsReset
    ? text.reset
    : settings.length > 0
      ? text.setIt
      : isScrolledAway && text.showLanes;

  const reset = (): void => {
    game.store.state.trace?.stop();
    game.store.update({ playback: undefined });
    game.configure(Object.fromEntries(settings.map((key) => [key, needed[key]])));
    if (circumstances.includes('noBot')) game.client.command({ type: 'addBot', onlyIfNone: true });
    if (isScrolledAway) scrollToLanes(run.lesson);
  };
  const problems = [
    ...circumstances.map((each) => text.circumstances[each]),
    ...strayed.map((key) => describeStrayed(key, actual, needed, language)),
    ...(doubt ? [text.doubts[doubt]] : []),
  ];

  return (
    <div className="lesson-task">
      <h3>{text.tryIt(outcomes.length + 1)}</h3>
      <p>{task}</p>
      {actual.xray && (
        <p className="hint">
          <b>{text.xray}</b> {look}
        </p>
      )}
      {problems.map((problem) => (
        <p key={problem} className="lesson-problem">
          {problem}
        </p>
      ))}
      <div className="row">
        {remedy && (
          <button type="button" onClick={reset}>
            {remedy}
          </button>
        )}
        {phase === 'settling' && <span className="hint">{text.settling}</span>}
        {phase === 'measuring' && activity === 'shoot' && <AimButton targetId={botId} />}
        {phase === 'measuring' && activity !== 'shoot' && !doubt && (
          <span className="hint">{text.measuring[activity]}</span>
        )}
        {(doubt || circumstances.includes('tagOff')) && (
          <button type="button" className="quiet" onClick={() => run.finishTrial()}>
            {text.skip}
          </button>
        )}
      </div>
    </div>
  );
}
