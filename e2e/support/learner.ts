import { expect, type Locator, type Page } from '@playwright/test';
import { hold } from './film.ts';

export type Act = (page: Page) => Promise<unknown>;

export const click =
  (name: string): Act =>
  (page) =>
    page.getByRole('button', { name, exact: true }).click();
export const check =
  (role: 'checkbox' | 'radio', name: string): Act =>
  (page) =>
    page.getByRole(role, { name }).check();
const ready: Act = (page) => expect(page.getByText('Ready when you are.')).toBeVisible();
const run =
  (durationMs: number): Act =>
  (page) =>
    hold(page, 'ArrowRight', durationMs);
/** A shot does not count if the bot happens to stop in the beam. */
const shootUntil =
  (results: number): Act =>
  (page) =>
    expect(async () => {
      const aim = page.getByRole('button', { name: 'Aim for me' });
      await aim.evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
      await expect(page.locator('.lesson-result')).toHaveCount(results, { timeout: 1000 });
    }).toPass({ intervals: [0] });
/** A press that the machine stalled on does not count, and a learner would press again. */
const tapUntil =
  (results: number): Act =>
  (page) =>
    expect(async () => {
      await run(200)(page);
      await expect(page.locator('.lesson-result')).toHaveCount(results, { timeout: 3000 });
    }).toPass({ intervals: [0] });
const switchIt = click('Switch it for me');

/** For each lesson: a guess, what a learner does for each task and must then be told, and a line of its code. */
const COURSE: Record<string, { guess: string; tasks: [Act[], RegExp][]; code: string }> = {
  delay: {
    guess: 'At once',
    tasks: [
      [[ready, tapUntil(1)], /moved ([6-9]\d\d|\d{4}) ms after/],
      [[switchIt, ready, tapUntil(2)], /moved after [1-5]?\d?\d ms/],
    ],
    code: 'function step(',
  },
  predict: {
    guess: 'On the next frame',
    tasks: [
      [[ready, tapUntil(1)], /waited ([6-9]\d\d|\d{4}) ms/],
      [[check('checkbox', 'Predict'), ready, tapUntil(2)], /moved after [12]?\d?\d ms/],
    ],
    code: 'this.pending.push(input)',
  },
  reconcile: {
    guess: 'You are pulled back',
    tasks: [
      [[ready, run(900)], /by [1-9]\d+ units in all/],
      [[check('checkbox', 'Reconcile'), ready, run(900)], /pulled back by 0 units/],
    ],
    code: 'input.seq > ack',
  },
  misprediction: {
    guess: 'The knock, at once',
    tasks: [
      [[ready, run(900)], /by 0 units/],
      [[ready, click('Shove')], /by 80 units/],
    ],
    code: 'offsetAt',
  },
  interpolate: {
    guess: 'Nothing',
    tasks: [
      [[], /off by [2-4]\d\d%/],
      [[check('checkbox', 'Interpolate')], /off by [12]?\d%/],
    ],
    code: 'blendAt(',
  },
  jitter: {
    guess: 'Nothing',
    tasks: [
      [[], /Its speed on screen was off by (\d\d\d|[5-9]\d)%/],
      [[check('radio', 'Adaptive')], /Now its speed was off by [1-4]?\d%/],
    ],
    code: 'wantedTrailMs',
  },
  loss: {
    guess: 'They wait for it',
    tasks: [
      [[], /held up [1-9]\d* snapshots/],
      [[switchIt], /lost for good, and 0 were held up/],
    ],
    code: 'Head-of-line blocking',
  },
  extrapolation: {
    guess: 'Yes, from its last speed',
    tasks: [
      [[], /froze for up to [1-9]\d+ ms/],
      [[check('radio', 'Adaptive')], /up to [1-4]?\d units past/],
    ],
    code: 'function extrapolate(',
  },
  compensation: {
    guess: 'Yes: the aim was perfect',
    tasks: [
      [[run(800), shootUntil(1)], /a miss/],
      [[switchIt, shootUntil(2)], /rewound [3-9]\d\d ms.*a hit/],
    ],
    code: 'function judgeTag(',
  },
};

/** Takes the open lesson to its end. */
export async function complete(page: Page, id: string): Promise<Locator> {
  const { guess, tasks, code } = COURSE[id]!;
  const lesson = page.locator(`[data-lesson=${id}]`);
  await expect(page).toHaveURL(new RegExp(`lesson=${id}.*xray=1`));
  await click(guess)(page);
  for (const [index, [acts, result]] of tasks.entries()) {
    await expect(lesson.getByText('Now try it')).toBeVisible();
    for (const act of acts) await act(page);
    await expect(lesson.locator('.lesson-result').nth(index)).toHaveText(result, { timeout: 30_000 });
  }
  await expect(lesson.locator('figure polyline[points*=" "]')).toHaveCount(4);
  await lesson.getByText('The real code').click();
  await expect(lesson.locator('pre')).toContainText(code);
  return lesson;
}
