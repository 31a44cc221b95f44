import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty directory, for the length of one test. */
export function scratchDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'lagtrack-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
