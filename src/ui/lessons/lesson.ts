import type { Settings } from '../../protocol/settings.ts';
import type { Game } from '../game/game.ts';
import type { Excerpt } from '../parts/excerpt.ts';
import { inBoth, type Text } from '../text.ts';

/** Measures the live game until it has seen an effect. Returns a function that stops it. */
export type Watch<Finding> = (game: Game, found: (finding: Finding) => void) => () => void;

/** One thing for the learner to try. It ends when the measurements show the effect. */
export interface Trial {
  task: Text<string>;
  /** It is watched only under these settings. `aim` offers help with a shot. */
  needs: { settings: Partial<Settings>; aim?: boolean };
  watch: Watch<Text<string>>;
}

export interface Lesson {
  /** Where they differ from the defaults. */
  settings: Partial<Settings>;
  needsBot?: boolean;
  text: Text<{
    title: string;
    question: string;
    options: [string, string, string];
    explanation: string;
  }>;
  rightOption: 0 | 1 | 2;
  trials: Trial[];
  code: Excerpt;
}

export function trial<Finding>(
  watch: Watch<Finding>,
  text: Text<{ task: string; result: (finding: NoInfer<Finding>) => string }>,
  needs: Trial['needs'],
): Trial {
  return {
    task: inBoth(text, ({ task }) => task),
    needs,
    watch: (game, found) => watch(game, (finding) => found(inBoth(text, ({ result }) => result(finding)))),
  };
}
