import type { Page } from '@playwright/test';
import { percentile } from '../report.ts';

export interface FrameCost {
  fps: number;
  p99FrameMs: number;
  scriptMsPerFrame: number;
  /** Script, style, layout and paint: all that the main thread did. */
  taskMsPerFrame: number;
  rendersPerSecond: number;
}

/** React reports each commit to its developer tools, in a production build too. Call before the page loads. */
export function countRenders(page: Page): Promise<unknown> {
  return page.addInitScript(`
    globalThis.renders = 0;
    globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ = { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => renders++ };
  `);
}

export async function measureFrames(page: Page, seconds: number): Promise<FrameCost> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const read = async (): Promise<{ scriptMs: number; taskMs: number; renders: number }> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const ms = (wanted: string): number => metrics.find(({ name }) => name === wanted)!.value * 1000;
    return {
      scriptMs: ms('ScriptDuration'),
      taskMs: ms('TaskDuration'),
      renders: await page.evaluate('renders'),
    };
  };

  const before = await read();
  const times = await page.evaluate(async (durationMs) => {
    const stamps = [await new Promise<number>(requestAnimationFrame)];
    while (stamps.at(-1)! - stamps[0]! < durationMs) stamps.push(await new Promise(requestAnimationFrame));
    return stamps;
  }, seconds * 1000);
  const after = await read();

  const gapsMs = times.slice(1).map((time, index) => time - times[index]!);
  const elapsedSeconds = (times.at(-1)! - times[0]!) / 1000;
  return {
    fps: gapsMs.length / elapsedSeconds,
    p99FrameMs: percentile(gapsMs, 0.99),
    scriptMsPerFrame: (after.scriptMs - before.scriptMs) / gapsMs.length,
    taskMsPerFrame: (after.taskMs - before.taskMs) / gapsMs.length,
    rendersPerSecond: (after.renders - before.renders) / elapsedSeconds,
  };
}
