import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** Returns the path of the first of these programs that is installed. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium(): string {
  const { CHROME_BIN } = process.env;
  if (CHROME_BIN && existsSync(CHROME_BIN)) return CHROME_BIN;
  const found = CHROME_BIN ? findProgram(CHROME_BIN) : findProgram(...NAMES);
  if (found) return found;
  throw new Error(
    CHROME_BIN
      ? `CHROME_BIN is ${CHROME_BIN}, and there is no such program.`
      : 'Chromium is not on the path. Install it, or set CHROME_BIN to a Chrome or Chromium.',
  );
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium() });
}
