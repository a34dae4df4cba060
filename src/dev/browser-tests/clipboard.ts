import type { Page } from 'playwright-core';

export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** Pass this as `before` to make the clipboard refuse a write once the click is over, as Safari's does. */
export const copyOnlyInClicks = (page: Page) =>
  page.addInitScript(() => {
    const { clipboard } = navigator;
    for (const name of ['write', 'writeText'] as const) {
      const write = clipboard[name].bind(clipboard) as (data: unknown) => Promise<void>;
      clipboard[name] = (data: unknown) =>
        window.event?.type === 'click'
          ? write(data)
          : Promise.reject(new DOMException('Not in a click.', 'NotAllowedError'));
    }
  });

export const copiedText = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
