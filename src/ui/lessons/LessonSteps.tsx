import { type ReactNode, use, useEffect, useState, useSyncExternalStore } from 'react';
import { useGame, useGameState } from '../game/context.ts';
import { recorderOf } from '../inspector/recorder-of.ts';
import { LanguageContext } from '../text.ts';
import { BeforeAndAfter } from './BeforeAndAfter.tsx';
import { COURSE } from './course/index.ts';
import { Ending } from './Ending.tsx';
import { GuessFirst } from './GuessFirst.tsx';
import type { LessonId } from './ids.ts';
import { InspectButton } from './InspectButton.tsx';
import { LessonRun } from './lesson-run.ts';
import { type Lesson, settingsFor } from './lesson.ts';
import { TrialStep } from './TrialStep.tsx';
import { useXray } from './use-xray.ts';
import { isScrolledAway } from './watched-lane.ts';

/** Guess, try, and then read why. `children` is shown at the end. */
export function LessonSteps({ id, children }: { id: LessonId; children: ReactNode }): ReactNode {
  const lesson = COURSE[id];
  const language = use(LanguageContext);
  const game = useGame();
  const [run] = useState(() => new LessonRun(lesson, game, recorderOf(game), () => isScrolledAway(lesson)));
  const progress = useSyncExternalStore(run.progress.subscribe, () => run.progress.state);
  const { guess, outcomes } = progress;
  const trial = lesson.trials[outcomes.length];
  useSetUp(lesson);
  useXray(lesson.layer);
  useEffect(() => run.start(), [run]);

  return (
    <GuessFirst
      id={id}
      quiz={lesson}
      guess={guess}
      onGuess={(option) => run.guess(option)}
      trialsDone={outcomes.length}
    >
      {trial && outcomes[0] && (
        <p className="lesson-result">{lesson.trials[0].text[language].result(outcomes[0].finding)}</p>
      )}
      {trial ? (
        <TrialStep key={outcomes.length} run={run} trial={trial} progress={progress} />
      ) : (
        <>
          <BeforeAndAfter lesson={lesson} outcomes={outcomes} />
          <Ending quiz={lesson} guess={guess}>
            {lesson.leadsToInspector && outcomes[1] && <InspectButton recording={outcomes[1].recording} />}
          </Ending>
          {children}
        </>
      )}
    </GuessFirst>
  );
}

/** Sets the controls, hands the runner to the learner, and gives it room to run. */
function useSetUp(lesson: Lesson): void {
  const game = useGame();
  const seated = useGameState(({ room }) => room.selfId !== undefined);
  useEffect(() => {
    game.configure(settingsFor(lesson));
    game.stopAutopilot();
    game.store.state.trace?.stop();
    game.store.update({ playback: undefined });
  }, [game, lesson]);
  useEffect(() => {
    const { client } = game;
    if (!seated) return;
    client.restart();
    if (lesson.activity !== 'move') client.command({ type: 'addBot', onlyIfNone: true });
  }, [game, lesson, seated]);
}
