import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { eventually } from './support.ts';

/** A process that is ended with the test at the latest. */
export function launch(command: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(command, args, { ...options, stdio: 'pipe' });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill();
    await ended;
  });

  /** Resolves with the first address that it prints. */
  async function url() {
    return (await eventually(() => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(output.stdout) ?? [];
      if (!address) throw new Error(`${command} printed no address. ${output.stderr}`);
      return address;
    })) as string;
  }
  return { child, ended, url };
}

/** The command, from its source. */
export const lagtrack = (...args: string[]) =>
  launch(process.execPath, ['--import', 'tsx', 'src/server/cli.ts', ...args]);
