import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

export function findChromium(): string {
  const { CHROME_BIN, PATH = '' } = process.env;
  const onPath = (name: string): string[] => PATH.split(delimiter).map((bin) => join(bin, name));
  const candidates = CHROME_BIN ? [CHROME_BIN, ...onPath(CHROME_BIN)] : NAMES.flatMap(onPath);
  const found = candidates.find((path) => existsSync(path));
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
