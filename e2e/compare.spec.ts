import { hold } from './support/film.ts';
import { expect, expectAccessible, openPanel, restingX, test } from './support/fixtures.ts';

test('Compare scores each technique on the same inputs and packets', async ({ visit }) => {
  const page = await visit({ delay: 400, rate: 5 });
  const panel = await openPanel(page, 'Compare');
  const score = async (row: string, name: string): Promise<number> =>
    parseFloat(await panel.locator(`[data-row=${row}] [data-score=${name}]`).innerText());
  await expect(panel.locator('[data-row=nothing] [data-runner]')).toBeVisible();
  await hold(page, 'd', 1500);
  await restingX(page);

  expect(await score('nothing', 'response')).toBeGreaterThanOrEqual(380);
  expect(await score('predict', 'response')).toBeLessThan(await score('nothing', 'response'));
  expect(await score('predict', 'pulledBack')).toBeGreaterThan(20);
  expect(await score('reconcile', 'pulledBack')).toBe(0);
  expect(await score('raw', 'stutter')).toBeGreaterThan(80);
  await expect.poll(() => score('adaptive', 'stutter')).toBeLessThan(30);
  expect(await score('adaptive', 'age')).toBeGreaterThan(await score('raw', 'age'));
  await expectAccessible(page);
});
