import { TestEnvironment } from 'jest-environment-node';
import { type Browser, chromium } from 'playwright-core';
import { findChromium, findProgram } from '../chromium';

/**
 * Gives each test file a running Chromium, as the global `browser`. Jest loads this file outside
 * its sandbox, so Playwright is loaded once for each worker and not once for each test file.
 */
export default class BrowserEnvironment extends TestEnvironment {
  private browser?: Browser;

  override async setup() {
    await super.setup();
    // The headless shell runs the tests in much less CPU time than the whole browser does.
    const shell = findProgram('chromium-headless-shell', 'chrome-headless-shell');
    this.browser = await chromium.launch({
      executablePath: (!process.env.CHROME_BIN && shell) || findChromium(),
      args: ['--disable-gpu'],
    });
    this.global.browser = this.browser;
  }

  override async teardown() {
    await this.browser?.close();
    await super.teardown();
  }
}
