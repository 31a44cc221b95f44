import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.ts';

if (!findBrowser()) {
  const useApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  console.log(
    `No Chromium or Chrome on PATH or in CHROME_PATH. Installing ${useApt ? "Debian's" : "Playwright's"} Chromium.`,
  );
  const command = useApt
    ? 'apt-get update -qq && apt-get install -y -qq chromium'
    : 'playwright install chromium';
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
