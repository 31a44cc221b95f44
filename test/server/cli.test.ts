import { expect, test } from 'vitest';
import packageJson from '../../package.json' with { type: 'json' };
import { lagtrack } from './processes.ts';
import { eventually, playingBot, testServer } from './support.ts';

test('--version and --help answer, and a bad option or a busy port gives one line', async () => {
  const { port } = await testServer();
  const runs = [['--version'], ['--help'], ['--send-rate', '0'], ['--port', String(port)]];
  expect(await Promise.all(runs.map((args) => lagtrack(...args).ended))).toEqual([
    { code: 0, stdout: `${packageJson.version}\n`, stderr: '' },
    { code: 0, stdout: expect.stringContaining('--allow-origin'), stderr: '' },
    { code: 1, stdout: '', stderr: 'lagtrack: --send-rate must be a whole number from 1 to 60, not "0".\n' },
    { code: 1, stdout: '', stderr: expect.stringMatching(`^lagtrack: Port ${port} is in use\\..*\n$`) },
  ]);
});

test('SIGTERM closes cleanly, and a client finds the next server by itself', async () => {
  const first = lagtrack('--port', '0', '--log-level', 'info');
  const url = await first.url();
  const bot = await playingBot(url, 'test', { reconnection: true });
  await fetch(`${url}healthz`);
  first.child.kill('SIGTERM');
  const { code, stderr } = await first.ended;
  expect(code).toBe(0);
  const events = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).event);
  expect(events).toEqual(['started', 'joined', 'stopping', 'left']);

  await testServer({ port: Number(new URL(url).port) });
  await eventually(() => expect(bot.seen.welcomes).toBe(2));
  await bot.plays();
});

test('bots keep moving in their rooms, with no server bot, and end with a summary', async () => {
  const server = await testServer();
  const watcher = await playingBot(server.url, 'bots-1');
  const bots = lagtrack('bots', '--url', server.url, '--rooms', '2', '--players', '3', '--seconds', '1');
  await eventually(() =>
    expect(watcher.client.room.players.map(({ kind }) => kind)).toEqual(Array(4).fill('person')),
  );
  const { code, stdout } = await bots.ended;
  expect(code).toBe(0);
  expect(stdout).toMatch(/^6 bots playing in 2 rooms.*\n.*none was dropped.\nEach made [1-9]\d\.\d inputs/);
});

test('bots that are refused, cannot connect or are dropped say so and fail', async () => {
  const full = await testServer({ limits: { connections: 2 } });
  const doomed = lagtrack('--port', '0');
  const url = await doomed.url();
  const [refused, dropped] = [lagtrack('bots', '--url', full.url), lagtrack('bots', '--url', url)];
  await dropped.url();
  doomed.child.kill('SIGKILL');
  await doomed.ended;
  expect(
    await Promise.all([refused.ended, dropped.ended, lagtrack('bots', '--url', url).ended]),
  ).toMatchObject([
    { code: 1, stderr: 'lagtrack: A bot was refused (serverFull): This server holds 2 connections.\n' },
    { code: 1, stderr: expect.stringMatching(/^lagtrack: A bot was disconnected: transport \w+\n$/) },
    {
      code: 1,
      stderr: expect.stringMatching(/^lagtrack: A bot was unable to connect to .*ECONNREFUSED.*\n$/),
    },
  ]);
});
