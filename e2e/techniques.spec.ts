import type { Page } from '@playwright/test';
import { type Film, film, hold, response, strides } from './support/film.ts';
import { drawnX, expect, restingX, test } from './support/fixtures.ts';

async function runRight(page: Page): Promise<Film> {
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect.poll(() => restingX(page)).toBe(100);
  return film(page, 'self', 'client', async () => {
    await page.keyboard.down('ArrowRight');
    await expect.poll(() => drawnX(page, 'self', 'server'), { intervals: [50] }).toBeGreaterThan(250);
    await page.keyboard.up('ArrowRight');
    await restingX(page);
  });
}

/** Of the frames between its first move and its last, the share in which the runner stood still. */
function frozenShare(run: Film): number {
  const moves = strides(run);
  const running = moves.slice(moves.findIndex(Boolean), moves.findLastIndex(Boolean));
  return running.filter((stride) => stride === 0).length / running.length;
}

test('two tabs show the whole lesson, one switch at a time', async ({ visit }) => {
  const off = { predict: 0, reconcile: 0, interpolate: 0, bots: 0 };
  const player = await visit({ ...off, delay: 400 });
  const viewer = await visit({ ...off, rate: 5 });
  await expect(player.locator('[data-lane]')).toHaveCount(2);

  await test.step('with nothing on, your runner waits a round trip', async () => {
    const run = await runRight(player);
    expect(response(run).ms).toBeGreaterThanOrEqual(380);
    expect(Math.min(...strides(run))).toBe(0);
  });

  await test.step('with Predict it moves at once, but rubber-bands', async () => {
    await player.getByRole('checkbox', { name: 'Predict' }).check();
    const run = await runRight(player);
    expect(response(run).frames).toBeLessThanOrEqual(2);
    expect(Math.min(...strides(run))).toBeLessThan(-5);
  });

  await test.step('with Reconcile it moves at once and never goes back', async () => {
    await player.getByRole('checkbox', { name: 'Reconcile' }).check();
    const run = await runRight(player);
    expect(response(run).frames).toBeLessThanOrEqual(2);
    expect(Math.min(...strides(run))).toBe(0);
    const x = await restingX(player);
    expect(x).toBeGreaterThan(200);
    await expect.poll(() => drawnX(viewer, 'player', 'client')).toBe(x);
  });

  await test.step('with Interpolate the other runner stops stuttering', async () => {
    const watch = (key: string): Promise<Film> =>
      film(viewer, 'player', 'client', () => hold(player, key, 1600));
    expect(frozenShare(await watch('d'))).toBeGreaterThan(0.6);
    await viewer.getByRole('checkbox', { name: 'Interpolate' }).check();
    const x = await restingX(player);
    await expect.poll(() => drawnX(viewer, 'player', 'client')).toBe(x);
    expect(frozenShare(await watch('a'))).toBeLessThan(0.2);
  });
});

test('a shove is corrected with a slide and one effect of each kind, which then go', async ({ visit }) => {
  const page = await visit({ bots: 0 });
  const effects = await page.evaluateHandle(() => {
    const names: string[] = [];
    const added = (records: MutationRecord[]): HTMLElement[] =>
      records.flatMap((record) => [...record.addedNodes] as HTMLElement[]);
    new MutationObserver((records) =>
      names.push(...added(records).map((node) => node.dataset.effect!)),
    ).observe(document.querySelector('[data-lane=self] [data-track=client] [data-runner]')!, {
      childList: true,
    });
    return names;
  });
  await page.getByRole('button', { name: 'Shove' }).click();
  await expect(page.locator('[data-readout=correction]')).toHaveText('80 units');
  expect(await restingX(page)).toBe(20);
  await page.keyboard.press('w');
  await expect.poll(() => effects.jsonValue()).toEqual(['hit', 'correction', 'landing']);
  await expect(page.locator('[data-effect]')).toHaveCount(0);
});

test('the readouts are measured, and the autopilot drives until the first key', async ({ visit }) => {
  const page = await visit({ autopilot: 1, delay: 500 });
  await expect.poll(() => drawnX(page, 'self', 'server')).toBeGreaterThan(150);
  await expect(page.locator('[data-readout=roundTrip]')).toHaveText(/^5\d\d ms$/);
  await expect(page.locator('[data-readout=pending]')).toHaveText(/^[3-5]\d$/);
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText('On autopilot')).toBeHidden();
  await restingX(page);
  await page.getByRole('spinbutton', { name: 'Delay' }).fill('100');
  await expect(page.locator('[data-readout=roundTrip]')).toHaveText(/^1\d\d ms$/);
});
