import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { film, hold, response } from '../../e2e/support/film.ts';
import { openPanel, restingX } from '../../e2e/support/fixtures.ts';
import { percentile, printTable, verdict } from '../report.ts';
import { countRenders, measureFrames } from './frames.ts';
import { switchXray, visit } from './visit.ts';

type Row = Record<string, string | number>;

const PRESSES = 20;
const FRAME_SECONDS = 10;
const SCRIPT_BUDGET_KB = 115;
const HEAVY_PANELS = ['Timeline', 'Compare'];
const FETCHED_SCRIPTS = `performance.getEntriesByType('resource').map(({ name }) => name).filter((url) => url.endsWith('.js'))`;

async function responseRow(page: Page, players: number, delayMs: number): Promise<Row> {
  await page.getByRole('slider', { name: 'Delay' }).fill(`${delayMs}`);
  const responses = [];
  for (let press = 0; press < PRESSES; press++) {
    // An uneven pause, so that presses fall on every part of a frame.
    const pressAndRest = async (): Promise<void> => {
      await page.waitForTimeout(20 + ((press * 7) % 17));
      await hold(page, press % 2 ? 'a' : 'd', 70);
      await page.waitForTimeout(120);
    };
    responses.push(response(await film(page, 'self', 'client', pressAndRest)));
  }
  const times = responses.map(({ ms }) => ms);
  const onNextFrame = responses.filter(({ frames }) => frames === 1).length;
  return {
    players,
    'Delay, ms': delayMs,
    'median, ms': percentile(times, 0.5),
    'worst, ms': Math.max(...times),
    'on the next frame': `${onNextFrame} of ${PRESSES}, ${verdict(onNextFrame === PRESSES)}`,
  };
}

async function frameRow(page: Page, players: number, shown: string): Promise<Row> {
  await page.waitForTimeout(3000);
  const { fps, p99FrameMs, scriptMsPerFrame, taskMsPerFrame, rendersPerSecond } = await measureFrames(
    page,
    FRAME_SECONDS,
  );
  return {
    players,
    shown,
    fps: `${fps.toFixed(1)}, ${verdict(Math.round(fps) >= 60)}`,
    'p99 frame, ms': p99FrameMs,
    'script a frame, ms': `${scriptMsPerFrame.toFixed(2)}, ${verdict(scriptMsPerFrame < 4)}`,
    'main thread a frame, ms': taskMsPerFrame,
    'React renders a second': rendersPerSecond,
  };
}

/** Notes which scripts had arrived when the first lane appeared. */
function watchFirstLane(page: Page): Promise<unknown> {
  return page.addInitScript(`
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-lane]')) return;
      observer.disconnect();
      globalThis.firstLane = { atMs: performance.now(), urls: ${FETCHED_SCRIPTS} };
    }).observe(document, { childList: true, subtree: true });
  `);
}

async function gzipKb(urls: string[]): Promise<number> {
  const sizes = await Promise.all(
    urls.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

async function loadRow(page: Page): Promise<Row> {
  const { atMs, urls } = await page.evaluate<{ atMs: number; urls: string[] }>('firstLane');
  const kB = await gzipKb(urls);
  await page.waitForLoadState('networkidle');
  const allKb = await gzipKb(await page.evaluate<string[]>(FETCHED_SCRIPTS));
  return {
    files: urls.length,
    'gzip, kB': kB.toFixed(2),
    [`at most ${SCRIPT_BUDGET_KB} kB`]: verdict(kB <= SCRIPT_BUDGET_KB),
    'first lane, ms': atMs,
    'with what follows unasked, kB': allKb.toFixed(1),
  };
}

const [load, frames, responses]: [Row[], Row[], Row[]] = [[], [], []];
for (const players of [2, 100]) {
  const beforeLoad = (page: Page): Promise<unknown> =>
    Promise.all([countRenders(page), watchFirstLane(page)]);
  await visit({ players, seconds: 180, beforeLoad }, async (page) => {
    if (players === 2) load.push(await loadRow(page));
    frames.push(await frameRow(page, players, 'the lanes'));
    await switchXray(page, true);
    frames.push(await frameRow(page, players, 'X-ray'));
    await switchXray(page, false);
    await page.keyboard.press('d');
    await page.getByRole('button', { name: 'Restart' }).click();
    await page.waitForTimeout(1000);
    await restingX(page);
    for (const delayMs of [0, 200, 3000]) responses.push(await responseRow(page, players, delayMs));
    await page.reload();
    await page.getByRole('slider', { name: 'Delay' }).fill('200');
    for (const panel of HEAVY_PANELS) {
      await openPanel(page, panel);
      frames.push(await frameRow(page, players, panel));
    }
    await page.getByRole('button', { name: 'Kick-off' }).click();
    // A live round costs more than its replay, so each is followed by another.
    await page.evaluate(`new MutationObserver(() => {
      if (document.querySelector('[data-round-over]')) document.querySelector('.kickoff-pads > button').click();
    }).observe(document.body, { subtree: true, attributeFilter: ['data-round-over'] })`);
    frames.push(await frameRow(page, players, 'Kick-off'));
  });
}
printTable('Script before the lanes show', load);
printTable('From a key going down to the runner moving', responses);
printTable('Frames', frames);
