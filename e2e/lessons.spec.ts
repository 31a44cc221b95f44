import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { type Act, check, click, complete } from './support/learner.ts';

test('a lesson puts its bot first, and names what is in its way and resets it', async ({ visit }) => {
  await visit({ bots: 0 });
  const page = await visit({ lesson: 'interpolate' });
  await expect(page.locator('[data-lane]').nth(1)).toHaveAttribute('data-lane', 'bot');
  await click('Nothing')(page);
  await expect(page.locator('.lesson-steps')).toBeFocused();
  await click('Remove bot')(page);
  await expect(page.getByText('This needs a bot.')).toBeVisible();
  await click('Pause')(page);
  await click('Back to lesson')(page);
  await expect(page.getByText('Your view is paused.')).toBeVisible();
  await check('radio', 'Tween')(page);
  await expect(page.getByText('Interpolation mode is Tween, but must be Adaptive.')).toBeVisible();
  await click('Reset it for me')(page);
  await expect(page.getByText('Measuring…')).toBeVisible();
});

test('on a phone, a lesson waits for a learner who has scrolled to the switches', async ({ visit }) => {
  const page = await visit({ lesson: 'interpolate' });
  await page.setViewportSize({ width: 390, height: 720 });
  await click('Nothing')(page);
  await page.getByRole('slider', { name: 'Snapshot rate' }).scrollIntoViewIfNeeded();
  await expect(page.getByText('The lane to watch is out of view.')).toBeVisible();
  await click('Show the lanes')(page);
  await expect(page.getByText('Measuring…')).toBeVisible();
  for (const lane of ['self', 'bot'])
    await expect(page.locator(`[data-lane=${lane}] .tracks`)).toBeInViewport({ ratio: 0.99 });
});

/** A lesson that mostly waits is taken in a second tab, which saves that time. */
async function completeAside(tab: Page, id: string): Promise<void> {
  await complete(tab, id);
  await tab.close();
}

const next: Act = (page) => page.getByRole('button', { name: /^(Next:|Finish$)/ }).click();
const xray = (page: Page): Locator => page.getByRole('checkbox', { name: 'X-ray' });

test('a learner completes the first lessons, which are marked after a reload', async ({ visit }) => {
  test.setTimeout(120_000);
  const page = await visit({ lesson: 'delay', bots: 0, autopilot: 1 });
  const meanwhile = visit({ lesson: 'interpolate' }).then((tab) => completeAside(tab, 'interpolate'));
  for (const id of ['delay', 'predict', 'reconcile', 'misprediction']) {
    await complete(page, id);
    if (id === 'delay') await expectAccessible(page);
    if (id === 'reconcile') {
      await click('Step through one from your run')(page);
      await page.locator('[data-stage=replay]').click();
      await expect(page.locator('.stage-caption')).toContainText(/1 of [1-9]/);
      await click('Back to lesson')(page);
      await expect(page.getByRole('button', { name: 'Pause', exact: true })).toBeVisible();
    }
    await next(page);
  }

  await meanwhile;
  await expect(page).toHaveURL(/lesson=interpolate/);
  await page.reload();
  await page.getByRole('button', { name: 'All lessons' }).click();
  const list = page.getByRole('list', { name: 'All lessons' });
  await expect(list.getByRole('img', { name: 'Finished' })).toHaveCount(5);
  await list.getByRole('button', { name: 'Predict Finished', exact: true }).click();
  await expect(page.getByRole('group', { name: 'X-ray legend' })).toContainText('Unacknowledged input');
  await click('Close lessons')(page);
  await expect(xray(page)).not.toBeChecked();
});

test('a learner completes the last lessons, and keeps the X-ray that they came with', async ({ visit }) => {
  test.setTimeout(120_000);
  const page = await visit({ lesson: 'jitter', bots: 0, autopilot: 1, xray: 1 });
  const meanwhile = visit({ lesson: 'extrapolation' }).then((tab) => completeAside(tab, 'extrapolation'));
  for (const id of ['jitter', 'loss']) {
    await complete(page, id);
    await next(page);
  }
  await meanwhile;
  await expect(page.getByRole('heading', { name: 'Extrapolation' })).toBeVisible();
  await page.getByRole('button', { name: 'All lessons' }).click();
  await page.getByRole('list', { name: 'All lessons' }).getByText('Lag compensation').click();
  const lesson = await complete(page, 'compensation');
  await next(page);
  await expect(lesson).toBeHidden();
  await expect(xray(page)).toBeChecked();
});
