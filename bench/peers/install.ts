import { execSync, spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const directory = import.meta.dirname;

/** Installs the peers into bench/peers/node_modules, unless they are there already. */
export function installPeers(): void {
  if (spawnSync('npm ls', { cwd: directory, shell: true }).status === 0) return;
  console.error('Installing the peers into bench/peers ...');
  // npm's output goes to stderr, because stdout is the report.
  execSync('npm ci --ignore-scripts --loglevel=error', { cwd: directory, stdio: ['ignore', 2, 2] });
}

/** Loads an installed peer. The caller states its type, so that type checks need no peer. */
export function requirePeer<Exports>(name: string): Exports {
  return createRequire(import.meta.url)(name) as Exports;
}
