import { expect, it } from 'vitest';
import { Button } from '../../src/game/runner.ts';
import { TICK_MS } from '../../src/game/time.ts';
import { InputEncoder } from '../../src/protocol/input-codec.ts';
import { Simulation } from './simulation.ts';

/** A seat that has rested for 10 s, and a way to send it steps to the right past the page's own pacing. */
function rested() {
  const sim = new Simulation();
  const page = sim.join();
  sim.run(10_000);
  const codec = new InputEncoder(0);
  let seq = 0;
  const send = (count) =>
    page.socket.send(
      codec.encode(Array.from({ length: count }, () => ({ seq: ++seq, buttons: Button.right, speed: 1 }))),
    );
  return { sim, page, send };
}

it('a flood after a rest buys 4 s of movement, and no more', () => {
  const { sim, page, send } = rested();
  for (let tick = 0; tick < 600; tick++) {
    send(3);
    sim.run(TICK_MS);
  }
  const gainedTicks = page.player.runner.x - 100 - 600;
  expect(gainedTicks).toBeGreaterThan(230);
  expect(gainedTicks).toBeLessThanOrEqual(240);
  expect(page.player.queue.depth).toBeLessThanOrEqual(5);
});

it.each([
  [512, undefined],
  [513, 'flooding'],
])('%i inputs ahead of the server: %s', (count, reason) => {
  const { sim, page, send } = rested();
  send(500);
  send(count - 500);
  sim.run(100);
  expect(page.refused?.reason).toBe(reason);
});

it.each([200, 450, 2000, 3900])('a stall of %i ms costs no input, and no delay 5 s later', (stallMs) => {
  const sim = new Simulation();
  const page = sim.join({ settings: { speed: 1 } });
  const inputs = page.collect('input');
  page.press('right');
  sim.run(2000);
  page.socket.stall(stallMs);
  sim.run(stallMs + 5000);
  expect(page.player.queue.depth).toBeLessThanOrEqual(3);
  page.release('right');
  sim.run(1000);
  expect(page.player.runner.x).toBe(100 + inputs.length - 1);
});
