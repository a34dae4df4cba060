import { element } from '../../play/dom';

let lastUrl = '';

/** Offers text as a file to save. */
export function download(name: string, text: string): void {
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(element('a'), { href: lastUrl, download: name }).click();
}

/**
 * Copies text to the clipboard. Call it within the click, before any `await`, or Safari refuses.
 * Text that takes time to make can be passed as a promise.
 * It gives false if that promise fails, the browser refuses, or there is no clipboard, as on HTTP.
 */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  try {
    if (typeof text === 'string') await navigator.clipboard.writeText(text);
    // Firefox before 127 has no ClipboardItem, but lets a click count for a few seconds.
    else if (!window.ClipboardItem) await navigator.clipboard.writeText(await text);
    else await navigator.clipboard.write([promisedItem(text)]);
    return true;
  } catch {
    return false;
  }
}

function promisedItem(text: Promise<string>): ClipboardItem {
  const type = 'text/plain';
  const blob = text.then((ready) => new Blob([ready], { type }));
  // A browser that refuses never looks at the promise, and the caller reports why the text failed.
  blob.catch(() => {});
  return new ClipboardItem({ [type]: blob });
}

/** A link to this site, with a query or a hash of its own. */
export function linkTo(queryOrHash: string): string {
  return location.origin + location.pathname + queryOrHash;
}
