import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { drawnX, expect, expectAccessible, type LaneKind, test } from './support/fixtures.ts';

const VERSION_1 = fileURLToPath(new URL('../test/fixtures/run-v1.json', import.meta.url));

/** The pixels that X-ray has drawn in one colour: `x` in track units, `y` from 0 at the Client track's ground to 1 at the Server's. */
function pixelsOf(page: Page, lane: LaneKind, ink: string): Promise<{ x: number; y: number }[]> {
  const canvases = page.locator(`[data-lane=${lane}] [data-xray]`);
  return canvases.first().evaluate((canvas: HTMLCanvasElement, name) => {
    const { width, height } = canvas;
    if (width === 0) return [];
    const sample = new OffscreenCanvas(1, 1).getContext('2d')!;
    sample.fillStyle = getComputedStyle(canvas).getPropertyValue(name);
    sample.fillRect(0, 0, 1, 1);
    const [colour] = new Uint32Array(sample.getImageData(0, 0, 1, 1).data.buffer);
    const pixels = new Uint32Array(canvas.getContext('2d')!.getImageData(0, 0, width, height).data.buffer);
    const [box, client, server] = [canvas, ...canvas.parentElement!.querySelectorAll('.rail')].map((each) =>
      each.getBoundingClientRect(),
    );
    const found = [];
    for (let index = -1; (index = pixels.indexOf(colour, index + 1)) >= 0;) {
      const x = ((box.left + (index % width) - client.left) / client.width) * 1000;
      found.push({ x, y: (box.top + index / width - client.bottom) / (server.bottom - client.bottom) });
    }
    return found;
  }, ink);
}

const onGround = ({ y }: { y: number }) => Math.abs(y) < 0.1;
const inFlight = ({ y }: { y: number }) => y > 0.15;

test('X-ray loads on demand, and draws a run that was paused before it was on', async ({ visit }) => {
  const page = await visit({ delay: 1000 });
  const xray = page.getByRole('checkbox', { name: 'X-ray' });
  const legend = page.getByRole('group', { name: 'X-ray legend' });
  const isLoaded = () =>
    page.evaluate(async () => {
      const urls = performance.getEntriesByType('resource').map(({ name }) => name);
      const files = await Promise.all(urls.map(async (url) => (await fetch(url)).text()));
      return files.some((text) => text.includes('data-xray'));
    });
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => drawnX(page, 'self', 'server'), { intervals: [50] }).toBeGreaterThan(300);
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  await page.keyboard.up('ArrowRight');
  const time = page.getByRole('slider', { name: 'Time' });
  await expect(time).toBeVisible();
  expect(await isLoaded()).toBe(false);

  const boxes = () => Promise.all([xray, page.locator('[data-lane=bot]')].map((each) => each.boundingBox()));
  const before = await boxes();
  await xray.check();
  await expect(legend).toContainText('Unacknowledged input');
  await expect.poll(() => pixelsOf(page, 'bot', '--ink')).not.toEqual([]);
  expect(await isLoaded()).toBe(true);
  expect(await boxes()).toEqual(before);
  await expect(page).toHaveURL(/xray=1/);

  // Footprints lead from the confirmed position, behind the Server runner, up to yours.
  const footprints = (await pixelsOf(page, 'self', '--tint')).filter(onGround).map(({ x }) => x);
  expect(Math.min(...footprints)).toBeLessThan(await drawnX(page, 'self', 'server'));
  expect(Math.abs(Math.max(...footprints) - (await drawnX(page, 'self', 'client')))).toBeLessThan(20);

  // Paused, packets stand still until the cursor moves.
  const snapshots = async () => (await pixelsOf(page, 'bot', '--ink')).filter(inFlight);
  const paused = await snapshots();
  expect(paused).not.toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(async () => (await snapshots()).length).toBeGreaterThan(paused.length * 0.9);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(snapshots).toEqual(paused);
  await time.press('PageDown');
  await expect.poll(snapshots).not.toEqual(paused);
  await expectAccessible(page);

  // In slow motion they travel on.
  const earlier = await snapshots();
  await page.getByRole('radio', { name: '0.1×' }).check();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(snapshots).not.toEqual(earlier);
  await page.getByRole('button', { name: 'Stop', exact: true }).click();

  await page.locator('[data-panel=inspector] [type=file]').setInputFiles(VERSION_1);
  await expect(legend).toContainText('A saved run');
  await expect.poll(async () => (await pixelsOf(page, 'bot', '--ink')).filter(onGround)).not.toEqual([]);
});

test('with reduced motion no packet travels, and a lane out of view is not drawn', async ({ visit }) => {
  const page = await visit({ xray: 1, delay: 600, bots: 8 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const heights = async () => (await pixelsOf(page, 'self', '--ink')).filter(inFlight).map(({ y }) => y);
  await expect
    .poll(async () => {
      const ys = await heights();
      return ys.length > 0 && ys.every((y) => Math.abs(y - 0.5) < 0.15);
    })
    .toBe(true);

  const last = page.locator('[data-lane=bot]').last();
  await expect(last.locator('[data-xray]')).toHaveAttribute('width', '0');
  await last.scrollIntoViewIfNeeded();
  await expect(last.locator('[data-xray]')).not.toHaveAttribute('width', '0');
});
