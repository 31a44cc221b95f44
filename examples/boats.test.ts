import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import * as netcode from '../src/netcode/index.ts';
import { Player, Seat, STEP_MS } from './boats.ts';

// The example imports the package as a user would; the test needs no build.
vi.mock('lagtrack/netcode', () => import('../src/netcode/index.ts'));

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** Two players, 200 ms from the server and back. The first rows for 4 s; the second watches. */
function race(meddle = () => {}) {
  const random = netcode.seededRandom(1);
  const conditionsAt = () => ({ delayMs: 100, jitterMs: 10, lossRatio: 0, transport: 'stream' });
  const link = (deliver) => new netcode.Link({ random, conditionsAt, deliver });
  const [rower, watcher] = [0, 1].map(() => {
    const [player, seat] = [new Player(), new Seat()];
    const up = link((stroke) => seat.strokes.push(stroke));
    return { player, seat, up, down: link((report, atMs) => player.receive(report, atMs)) };
  });
  return Array.from({ length: 400 }, (_, step) => {
    const nowMs = step * STEP_MS;
    if (nowMs < 4000) rower.up.send(rower.player.steer(1, -1), nowMs);
    rower.up.advance(nowMs);
    rower.seat.step(step);
    meddle(rower.seat, step);
    if (step % 5 === 0) {
      rower.down.send(rower.seat.report(nowMs, watcher.seat), nowMs);
      watcher.down.send(watcher.seat.report(nowMs, rower.seat), nowMs);
    }
    rower.down.advance(nowMs);
    watcher.down.advance(nowMs);
    return {
      own: rower.player.view(nowMs).own,
      seen: watcher.player.view(nowMs).rival,
      truth: rower.seat.boat,
    };
  });
}

test('prediction: your boat moves on the first stroke, and is never corrected', () => {
  const frames = race();
  expect(frames[0]).toMatchObject({ own: { x: 1, y: -1 }, truth: { x: 0, y: 0 } });
  for (let step = 1; step < 200; step++) {
    expect(frames[step].own.x).toBe(frames[step - 1].own.x + frames[step].own.vx);
  }
});

test('reconciliation: a wave that only the server knows of reaches your boat', () => {
  const end = race((seat, step) => {
    if (step === 50) seat.boat = { ...seat.boat, x: seat.boat.x + 100 };
  }).at(-1);
  expect(end.own).toEqual(end.truth);
  expect(end.own.x).toBeCloseTo(race().at(-1).own.x + 100);
});

test('interpolation: the rival glides between ten reports a second, and ends in the right place', () => {
  const frames = race();
  for (let step = 100; step < 200; step++) {
    expect(Math.abs(frames[step].seen.x - frames[step - 1].seen.x - 10)).toBeLessThan(1.5);
  }
  const { seen, truth } = frames.at(-1);
  expect(seen).toEqual({ x: truth.x, y: truth.y, vx: 0, vy: 0 });
});

test('the manual shows this very example, and has a heading for every export', () => {
  const manual = read('../docs/library.md');
  expect(manual).toContain(`\`\`\`ts\n${read('./boats.ts')}\`\`\``);
  for (const name of Object.keys(netcode)) expect(manual).toContain(`\n## ${name}\n`);
});
