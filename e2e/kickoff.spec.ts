import type { Page } from '@playwright/test';
import { expect, expectAccessible, openPanel, test, untilShown } from './support/fixtures.ts';

const PHOTO_FINISH = 'A saw A score (struck out), then B score; B saw B score; B’s goal counted.';
const sentence = (page: Page) => page.locator('.kickoff-sentence');
const screen = (page: Page, architecture: string, player: string) =>
  page.locator(`[data-architecture=${architecture}] [data-screen=${player}]`);

async function meter(page: Page, architecture: string, name: string): Promise<number> {
  return Number(
    await screen(page, architecture, 'a').locator(`[data-meter=${name}]`).getAttribute('data-value'),
  );
}

test('from the header, the first round shows each price, and its replay can be scrubbed', async ({
  visit,
}) => {
  const page = await visit();
  await page.getByRole('button', { name: 'Kick-off' }).click();
  // Space is the game's, and must not press the button that was just clicked.
  await untilShown(page, '[data-ball]');
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Watch a round' }).click();
  await untilShown(page, '[data-round-over]');
  await expect(sentence(page)).toContainText(PHOTO_FINISH);
  expect([await meter(page, 'lockstep', 'response'), await meter(page, 'lockstep', 'correction')]).toEqual([
    267, 0,
  ]);
  expect([await meter(page, 'rollback', 'response'), await meter(page, 'rollback', 'correction')]).toEqual([
    0, 880,
  ]);
  expect(await page.locator('.demo').evaluate((demo) => demo.scrollHeight - demo.clientHeight)).toBe(0);
  await expect(page.getByRole('button', { name: 'Stop' })).toBeVisible();

  const [time, a] = [page.getByRole('slider', { name: 'Time in the round' }), screen(page, 'rollback', 'a')];
  await time.click();
  await time.fill('1696');
  await page.keyboard.press('ArrowRight');
  await expect(time).toHaveValue('1700');
  await expect(a.locator('.kickoff-screen b')).toHaveText('A scores');
  await time.fill('1800');
  await expect(a.locator('s')).toHaveText('A scores');
  await expect(a.locator('[data-ghost=ball]')).toBeVisible();
  for (const cells of ['wrong', 'assumed', 'arc'])
    await expect(a.locator(`[data-cells=${cells}]`)).toHaveAttribute('d', /^M/);

  await expect((await openPanel(page, 'Costs')).getByRole('row', { name: /^Correction/ })).toContainText(
    '880 units',
  );
  await expectAccessible(page);

  await (await openPanel(page, 'Settings')).getByRole('checkbox', { name: 'Drop one packet' }).check();
  await expect(page).toHaveURL(/scene=kickoff.*drop=1/);
  await expect(screen(page, 'lockstep', 'a')).toContainText('Waiting for B');
});

test('two people play on one keyboard, and a finger plays too', async ({ page, server }) => {
  await page.goto(`${server.url}?scene=kickoff&a-rtt=0&b-rtt=0&embed=1`);
  await page.getByRole('radio', { name: 'Two players' }).click();
  await page.keyboard.down('ArrowLeft');
  // B kicks as it reaches the ball. A never moves.
  await page.waitForFunction(() => {
    const runner = document.querySelector<SVGElement>(
      '[data-architecture=rollback] [data-screen=b] [data-x][data-player=b]',
    );
    const isThere = Number(runner?.dataset['x']) <= 530;
    if (isThere) dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowUp' }));
    return isThere;
  });
  await page.keyboard.up('ArrowLeft');
  await expect(sentence(page)).toContainText('A saw B score; B saw B score; B’s goal counted.');
  await page.getByRole('button', { name: 'Stop' }).click();

  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.locator('[data-architecture]:visible')).toHaveCount(1);
  const right = page.getByRole('group', { name: 'Play A' }).getByRole('button', { name: 'Right' });
  await right.scrollIntoViewIfNeeded();
  const { x, y } = (await right.boundingBox())!;
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 10, y: y + 10 }],
  });
  await expect(screen(page, 'rollback', 'b').locator('[data-x][data-player=a]')).toHaveAttribute(
    'data-x',
    /^[3-7]\d\d$/,
  );
});

test('a presenter sends a round, and a student takes its lesson to the end', async ({ visit }) => {
  const presenter = await visit();
  const student = await visit();
  await presenter.getByRole('button', { name: 'Kick-off' }).click();
  await presenter.getByRole('button', { name: 'Lessons' }).click();
  await presenter.locator('.lesson [aria-expanded]').click();
  await presenter.locator('.lesson-list button').last().click();
  await (await openPanel(presenter, 'Class')).getByRole('button', { name: 'Send my lesson' }).click();

  await student.getByRole('button', { name: 'B is tagged behind cover' }).click();
  await expect(sentence(student)).toContainText('Press a key to play');
  await expect(presenter.getByText('1 of 1 answered')).toBeVisible();
  await presenter.close();
  for (const result of [/B was tagged \d+ ms after reaching cover/, /The shot missed/]) {
    await student.getByRole('button', { name: 'Run the round' }).click();
    await expect(student.getByText(result)).toBeVisible();
  }
  await expect(student.getByText('You guessed right')).toBeVisible();
  await student.getByRole('button', { name: 'See what each costs' }).click();
  await expect(student.getByRole('radio', { name: 'All your rounds (2)' })).toBeChecked();
});
