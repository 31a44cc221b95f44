import type { Locator, Page } from '@playwright/test';
import { PANEL_IDS } from '../src/ui/game/state.ts';
import { PANEL_NAMES } from '../src/ui/panels/names.ts';
import { hold } from './support/film.ts';
import { expect, openPanel, test, untilShown } from './support/fixtures.ts';
import { layoutFaults } from './support/layout-faults.ts';
import { startBots, startServer } from './support/server.ts';
import { reshaperOf, WINDOWS } from './support/windows.ts';

const WITH_SETTINGS = {
  selector: '[data-lane] [data-track], .techniques .toggle label, .sliders input',
  count: 13,
};
const WITH_MOVES = { selector: '[data-lane] [data-track], .moves button', count: 8 };
/** What must stay in view in each window: the four tracks, and more. */
const SUBJECTS = [
  { width: 390, height: 720, touch: true, ...WITH_MOVES },
  { width: 667, height: 375, touch: true, ...WITH_MOVES },
  { width: 1280, height: 720, ...WITH_SETTINGS },
];

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** How many of them are wholly in view, with no other part of the page over them. */
function countUncovered(elements: Locator): Promise<number> {
  return elements.evaluateAll(
    (all) =>
      all.filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const part = element.closest('[data-lane]') ?? element;
        return [left + 4, right - 4].every((x) =>
          [top + 4, bottom - 4].every((y) => part.contains(document.elementFromPoint(x, y))),
        );
      }).length,
  );
}

test('no panel, lesson or notice hides the lanes, live or paused', async ({ visit }) => {
  const page = await visit({ xray: 1, speed: 'x', jitter: 20, loss: 1, transport: 'datagram' });
  const reshape = await reshaperOf(page);
  const openers = [
    ['Lessons', '[data-lesson]'],
    ...PANEL_IDS.map((id) => [PANEL_NAMES.en[id], `[data-panel=${id}] .panel-contents > *`]),
    ['Pause', '.run-label'],
    ['Timeline', '[data-panel=timeline] .scrubber'],
    ['Inspector', '[data-panel=inspector] .scrubber'],
  ];
  for (const { selector, count, ...shape } of SUBJECTS) {
    await reshape(shape);
    for (const [name, opened] of openers) {
      await button(page, name).dispatchEvent('click');
      await untilShown(page, opened);
      expect(await countUncovered(page.locator(selector)), `${name} at ${shape.width}`).toBe(count);
    }
    for (const name of ['Resume', 'Back to lesson', 'Lessons'])
      await button(page, name).dispatchEvent('click');
  }
});

test('a panel takes the place of another, and a lesson waits behind it', async ({ visit }) => {
  const page = await visit({ lesson: 'predict' });
  const task = page.locator('.lesson-task');
  await page.locator('.lesson-options button').first().click();
  await openPanel(page, 'Network');
  await openPanel(page, 'Compare');
  await expect(page.locator('[data-panel]')).toHaveAttribute('data-panel', 'compare');
  await expect(task).toBeHidden();
  await button(page, 'Back to lesson').click();
  await expect(task).toBeVisible();

  await openPanel(page, 'Network');
  await button(page, 'Lessons').click();
  await expect(task).toBeVisible();
  await button(page, 'Lessons').click();
  await openPanel(page, 'Network');
  await button(page, 'Close panel').press('Enter');
  await expect(page.getByRole('complementary')).toHaveCount(0);
  await expect(button(page, 'Network')).toBeFocused();
});

/** Presses each control in turn, and names those that are then somewhere else. */
function movedByOwnPress(controls: Locator): Promise<string[]> {
  return controls.evaluateAll(async (all: HTMLElement[]) => {
    const moved = [];
    for (const control of all) {
      control.scrollIntoView({ block: 'nearest' });
      const before = control.getBoundingClientRect();
      const name = (control.closest('label') ?? control).textContent;
      control.click();
      // Long enough for the server to answer, and for the page to show it.
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const { x, y } = control.getBoundingClientRect();
      if (Math.hypot(x - before.x, y - before.y) > 4) moved.push(name);
    }
    return moved;
  });
}

const PRESSABLE = ':is(button, [type=checkbox], [type=radio])';

test('no button moves from under the pointer', async ({ visit }) => {
  const page = await visit({ delay: 0, autopilot: 1 });
  const expectSteady = async (controls: Locator): Promise<void> => {
    await controls.first().waitFor();
    expect(await movedByOwnPress(controls)).toEqual([]);
  };
  // The first press ends the autopilot, whose note makes a short lane taller.
  await page.setViewportSize({ width: 844, height: 390 });
  await expectSteady(page.locator('.moves button'));
  await page.setViewportSize({ width: 1280, height: 720 });
  // Each of these opens the dock, and then closes it or leaves it to be closed.
  for (const name of ['Lessons', 'Lessons', 'Network', 'Network', 'Pause'])
    await expectSteady(button(page, name));
  await expectSteady(page.locator(`.scrubber ${PRESSABLE}, .inspector-controls button`));
  await expectSteady(page.locator('.stages button'));
  await expectSteady(button(page, 'Resume'));
  for (const name of ['Network', 'Lag compensation', 'Class']) {
    const contents = (await openPanel(page, name)).locator('.panel-contents');
    if (name === 'Network') await contents.getByRole('textbox').fill('t_ms,rtt_ms\n0,20\n50,20');
    await expectSteady(contents.locator(PRESSABLE).filter({ hasNotText: /file|CSV/ }));
  }
  await button(page, 'Close panel').click();
  await button(page, 'Leave projector layout').click();

  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 390, height: 720 },
  ]) {
    await page.setViewportSize(viewport);
    await expectSteady(page.locator(`:is(.controls, .bot-buttons, nav .toggle) ${PRESSABLE}`));
    for (let press = 0; press < 3; press++) await expectSteady(button(page, 'Add bot'));
    for (let press = 0; press < 2; press++) await expectSteady(page.locator('header button[lang]'));
  }
});

test('Pause holds still in every window, also scrolled or in a lesson', async ({ visit }) => {
  const page = await visit({ mode: 'buffer', autopilot: 1 });
  const reshape = await reshaperOf(page);
  const pause = page.locator('.actions button').last();
  for (const hasLesson of [false, true]) {
    if (hasLesson) {
      await button(page, 'Lessons').click();
      await untilShown(page, '.lesson-options');
    }
    for (const shape of [...WINDOWS, { width: 390, height: 720 }, { width: 990, height: 700 }]) {
      await reshape(shape);
      await page.locator('.workbench').evaluate((workbench) => (workbench.scrollTop = 60));
      const place = `${shape.width}x${shape.height}, lesson: ${hasLesson}`;
      expect(await movedByOwnPress(pause), place).toEqual([]);
      await untilShown(page, '.run-label');
      expect(await movedByOwnPress(pause), place).toEqual([]);
      await page.locator('.panel-title button').evaluateAll((all: HTMLElement[]) => all[0]?.click());
    }
  }
});

test('the gap’s number keeps clear of the Server runner, and inside its lane', async ({ visit }) => {
  const page = await visit({ speed: 10, delay: 100 });
  const reshape = await reshaperOf(page);
  await reshape({ width: 360, height: 740, touch: true });
  const overlapsPx = page.evaluate(async () => {
    const lane = document.querySelector('[data-lane=self]')!;
    const [label, runner] = ['.gap-label', '[data-track=server] [data-runner]'].map((each) =>
      lane.querySelector(each)!,
    );
    const found = [];
    for (const endMs = performance.now() + 2200; performance.now() < endMs;) {
      await new Promise(requestAnimationFrame);
      if (!label.textContent) continue;
      const digits = new Range();
      digits.selectNodeContents(label);
      const [text, body, frame] = [digits, runner, lane].map((each) => each.getBoundingClientRect());
      // The head is in the middle quarter of a runner's box.
      const [headLeft, headRight] = [3 / 8, 5 / 8].map((share) => body.left + body.width * share);
      found.push(Math.max(Math.min(text.right - headLeft, headRight - text.left), text.right - frame.right));
    }
    return found;
  });
  await hold(page, 'ArrowRight', 1700);
  await hold(page, 'ArrowLeft', 400);
  expect((await overlapsPx).length).toBeGreaterThan(20);
  expect(Math.max(...(await overlapsPx))).toBeLessThan(0);
});

test('the projector layout shows 12 lanes, also in a lesson and after a reload', async ({ visit }) => {
  // The bots' room has a fixed name, so this test needs a server of its own.
  const server = await startServer();
  let bots;
  try {
    const page = await visit({ room: 'bots-0' }, { url: server.url });
    bots = startBots(server, 14, 30);
    await (await openPanel(page, 'Class')).getByRole('checkbox', { name: 'Projector layout' }).check();
    await page.reload();
    await expect(page.getByRole('region', { name: 'Projector' })).toBeVisible();
    const lanesInView = () => countUncovered(page.locator('[data-lane] .tracks'));
    await expect.poll(lanesInView).toBeGreaterThanOrEqual(12);
    await button(page, 'Lessons').click();
    await button(page, 'Reveal guesses').click();
    await expect(button(page, 'Hide guesses')).toBeInViewport();
    expect(await lanesInView()).toBeGreaterThanOrEqual(12);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  } finally {
    bots?.kill();
    await server.stop();
  }
});
