import type { Page } from '@playwright/test';
import { PANEL_IDS } from '../../src/ui/game/state.ts';
import { LESSON_IDS, ROUND_IDS } from '../../src/ui/lessons/ids.ts';
import { PANEL_NAMES } from '../../src/ui/panels/names.ts';
import { expect, openPanel, test, untilShown } from '../support/fixtures.ts';
import { layoutFaults } from '../support/layout-faults.ts';
import { complete } from '../support/learner.ts';
import { faultsInEveryWindow, WINDOWS } from '../support/windows.ts';

/** A long name, every slider, a rough link and a notice: the most that the page has to hold. */
const BUSY = {
  name: 'Wilhelmina Wolstenholme',
  mode: 'buffer',
  delay: 1000,
  jitter: 10,
  loss: 1,
  speed: 'x',
  xray: 1,
};

/** Lessons differ only inside the dock, so they get the windows in which it is narrowest and widest. */
const DOCK_EXTREMES = WINDOWS.filter(({ width }) => [360, 390, 1000, 1920].includes(width));

async function expectFit(page: Page, state: string, windows = WINDOWS): Promise<void> {
  expect.soft(await faultsInEveryWindow(page, windows), state).toEqual([]);
}

test('no text overlaps or is cut off in any panel', async ({ visit, context }) => {
  await context.route('**/address', (route) => route.fulfill({ json: { lanUrl: 'http://192.0.2.7/' } }));
  const page = await visit({ ...BUSY, autopilot: 1 });
  await visit({ ...BUSY, reconcile: 0 }).then((other) => other.close());
  await expectFit(page, 'first screen');

  for (const id of PANEL_IDS) {
    await page.getByRole('navigation').getByText(PANEL_NAMES.en[id]).dispatchEvent('click');
    await untilShown(page, `[data-panel=${id}] .panel-contents > *`);
    await expectFit(page, id);
  }
  await page.locator('.actions button').last().dispatchEvent('click');
  await untilShown(page, '.scrubber');
  await page.locator('.inspector-controls .primary').dispatchEvent('click');
  await untilShown(page, '.stages');
  await expectFit(page, 'paused');
  await page.locator('.panel-title button').dispatchEvent('click');
  await expectFit(page, 'paused, with no panel');
});

test('no text overlaps or is cut off in the list of lessons, or in any guess or task', async ({ visit }) => {
  const page = await visit({ lesson: LESSON_IDS[0] });
  for (const [index, lesson] of LESSON_IDS.entries()) {
    await page.locator('.lesson [aria-expanded]').dispatchEvent('click');
    if (index === 0) await expectFit(page, 'list', DOCK_EXTREMES);
    await page.locator('.lesson-list button').nth(index).dispatchEvent('click');
    await untilShown(page, `[data-lesson=${lesson}] .lesson-options`);
    await expectFit(page, lesson, DOCK_EXTREMES);
    await page.locator('.lesson-options button').first().dispatchEvent('click');
    await untilShown(page, '.lesson-task');
    await expectFit(page, `${lesson}, task`, DOCK_EXTREMES);
  }
});

for (const lesson of LESSON_IDS) {
  test(`no text overlaps or is cut off at the end of the lesson ${lesson}`, async ({ visit }) => {
    const page = await visit({ lesson });
    await complete(page, lesson);
    await page.locator('.lesson-answer summary').click();
    await expectFit(page, 'ending');
  });
}

test('no text overlaps or is cut off in Kick-off or its panels', async ({ visit }) => {
  const page = await visit();
  await page.getByRole('button', { name: 'Kick-off' }).click();
  await page.getByRole('button', { name: 'Watch a round' }).click();
  await untilShown(page, '[data-round-over]');
  await expectFit(page, 'replay');
  for (const id of ['settings', 'costs'] as const) {
    await openPanel(page, PANEL_NAMES.en[id]);
    await untilShown(page, `[data-panel=${id}] .panel-contents > *`);
    await expectFit(page, id);
  }
});

for (const round of ROUND_IDS) {
  test(`no text overlaps or is cut off in the round ${round}`, async ({ page, server }) => {
    await page.goto(`${server.url}?room=${round}&round=${round}`);
    await untilShown(page, '.lesson-options');
    await expectFit(page, 'guess', DOCK_EXTREMES);
    await page.locator('.lesson-options button').first().click();
    await expectFit(page, 'task', DOCK_EXTREMES);
    const results = page.locator('.lesson-result');
    while (await page.locator('.lesson-task').count()) {
      const before = await results.count();
      await page.getByRole('button', { name: 'Run the round' }).click();
      await expect(results).toHaveCount(before + 1);
    }
    await page.locator('.lesson-answer summary').click();
    await expectFit(page, 'ending', DOCK_EXTREMES);
  });
}

test('no text overlaps or is cut off in a class’s answers', async ({ visit }) => {
  const presenter = await visit({ lesson: 'extrapolation' });
  const student = await visit({ name: BUSY.name });
  await (await openPanel(presenter, 'Class')).getByRole('button', { name: 'Send my lesson' }).click();
  await untilShown(student, '.lesson-options');
  await expectFit(student, 'student', DOCK_EXTREMES);
  await student.locator('.lesson-options button').first().click();
  await presenter.getByRole('button', { name: 'Reveal guesses' }).click();
  await expect(presenter.getByText('1 of 1 answered')).toBeVisible();
  await expectFit(presenter, 'presenter');
});

test('whatever a tooltip says is also in the glossary', async ({ visit }) => {
  const page = await visit();
  const glossary = await openPanel(page, 'Glossary');
  await page.getByRole('button', { name: 'Shove' }).hover();
  const explained = page.locator('[title]');
  await expect(explained).toHaveCount(6);
  for (const tooltip of await explained.evaluateAll((all: HTMLElement[]) => all.map(({ title }) => title)))
    await expect(glossary).toContainText(tooltip);
});

test('the check finds each kind of fault', async ({ visit }) => {
  const page = await visit();
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  const spoil = (selector: string, css: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element: HTMLElement, text) => (element.style.cssText = text), css);
  await spoil('.choice', 'margin-left: -5rem; margin-right: auto');
  await spoil('.readouts dd', 'translate: 0 -1rem');
  await spoil('.tagline', 'width: 3rem; overflow: hidden; white-space: nowrap');
  await spoil('.actions button', 'width: 1rem; min-width: 0');
  await spoil('[type=range]', 'flex: 0 0 40px; min-width: 0');
  await spoil('[type=number]', 'font-size: 12px !important; max-height: 20px; min-height: 0');
  const faults = await faultsInEveryWindow(page, [{ width: 1280, height: 720, touch: true }]);
  for (const fault of [
    /“Interpolate” overlaps “Tween”/,
    /“Round trip” overlaps/,
    /“How online games hide latency” is cut off/,
    /“Shove” is cut off/,
    /\[Delay\] is too short to drag/,
    /\[Delay \(ms\)\] is too small for a finger/,
    /\[Delay \(ms\)\] would make iOS zoom/,
  ])
    expect(faults).toContainEqual(expect.stringMatching(fault));
});
