import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/server/limits.ts';
import { eventually, playingBot, testServer } from './support.ts';

test('a real stall of 10 s, with a heartbeat caught in it, closes nothing and loses no input', async () => {
  // The heartbeat comes early so that it spends nearly the whole stall waiting. The patience is the real one.
  const server = await testServer({ limits: { pingIntervalMs: 100, patienceMs: LIMITS.patienceMs } });
  const ends: Socket[] = [];
  const relay = createServer((near) => {
    const far = connect(server.port, '127.0.0.1');
    near.on('data', (bytes) => far.write(bytes));
    far.on('data', (bytes) => near.write(bytes));
    ends.push(near, far);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const bot = await playingBot(`http://127.0.0.1:${(relay.address() as AddressInfo).port}`, 'test');
  onTestFinished(() => {
    relay.close();
    for (const end of ends) end.destroy();
  });
  await bot.plays();

  for (const end of ends) end.pause();
  await sleep(10_000);
  expect(bot.client.stalled).toBe(true);
  bot.client.keys.autopilot = undefined;
  for (const end of ends) end.resume();

  const predictedX = bot.client.own!.predictor.state.x;
  await eventually(() => expect(bot.client.own?.predictor.pending).toHaveLength(0));
  expect(bot.seen).toMatchObject({ welcomes: 1, x: predictedX });
  expect(server.monitor.drops.size).toBe(0);
});
