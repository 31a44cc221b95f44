#!/usr/bin/env node
import { createRequire } from 'node:module';
import { CommandError, HELP, parseBotsOptions, parseServeOptions } from './options.ts';

// Each command loads only its own libraries.
async function run(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) {
    console.log(HELP);
  } else if (args.includes('--version')) {
    console.log((createRequire(import.meta.url)('../../package.json') as { version: string }).version);
  } else if (args[0] === 'bots') {
    const options = parseBotsOptions(args.slice(1));
    await (await import('./bots-command.ts')).runBots(options);
  } else {
    const options = parseServeOptions(args);
    await (await import('./serve-command.ts')).serve(options);
  }
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  console.error(`lagtrack: ${error.message}`);
  process.exitCode = 1;
}
