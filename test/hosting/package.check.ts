import { readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { launch } from '../server/processes.ts';
import { scratchDirectory } from './scratch.ts';

const USER_CODE = `
import { Interpolator, sampleAt, type RenderState } from 'lagtrack/netcode';

const state: RenderState = sampleAt([{ t: 0, x: 0, y: 0 }, { t: 100, x: 10, y: 0 }], 50);
// @ts-expect-error Without the package's own types, this would pass.
export const misuse = () => new Interpolator().sample('now');
console.log(state.x);
`;

async function run(cwd: string, command: string, ...args: string[]) {
  const { code, stdout, stderr } = await launch(command, args, { cwd }).ended;
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

async function tarball() {
  const directory = scratchDirectory();
  await run('.', 'npm', 'pack', '--pack-destination', directory);
  return join(directory, readdirSync(directory)[0]!);
}

test.each([
  ["npm pack's tarball", tarball],
  ['a git URL of the last commit', async () => `git+${pathToFileURL('.').href}`],
])(
  'installed from %s, the command serves the demo and the library imports with its types',
  async (_, source) => {
    const project = scratchDirectory();
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source());

    const command = join(project, 'node_modules/.bin/lagtrack');
    const url = await launch(command, ['--port', '0', '--metrics'], { cwd: project }).url();
    const [, script] = /<script [^>]*src="([^"]+)"/.exec(await (await fetch(url)).text())!;
    const response = await fetch(new URL(script!, url));
    const { status, headers } = response;
    // This runs with NODE_ENV=test, which must not give React's development build.
    expect((await response.text()).includes('Download the React DevTools')).toBe(false);
    expect([status, headers.get('content-type')]).toEqual([200, 'text/javascript']);
    expect(headers.get('content-encoding')).toMatch(/br|gzip/);
    expect(await run(project, command, 'bots', '--url', url, '--seconds', '1')).toContain('none was dropped');

    writeFileSync(join(project, 'game.ts'), USER_CODE);
    await run(project, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'game.ts');
    expect(await run(project, process.execPath, 'game.js')).toBe('5\n');
  },
);
