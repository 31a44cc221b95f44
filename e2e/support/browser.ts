import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

/** Loopback under a name that the browser does not trust, like a LAN address over plain http. */
export const INSECURE_HOST = 'classroom.test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** Chromium reads only the last such list, so this one repeats what we need of Playwright's. */
const DISABLED_FEATURES = [
  // Each new window would load two pages for its address bar, which takes half a second of CPU.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // These would change how a test's pages load.
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  // These would call other hosts.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
];

/** CHROME_PATH, else Chromium or Chrome on PATH, else Playwright's own if it is installed. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return CHROME_PATH || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findBrowser(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      `--disable-features=${DISABLED_FEATURES.join()}`,
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
    ],
  };
}
