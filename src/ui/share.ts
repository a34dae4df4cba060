import { element } from '../play/dom';

let lastUrl = '';

/** Offers text as a file to save. */
export function download(name: string, text: string): void {
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(element('a'), { href: lastUrl, download: name }).click();
}

/** False where the clipboard is missing, as on plain HTTP, or the browser refuses. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A link to this site, with a query or a hash of its own. */
export function linkTo(queryOrHash: string): string {
  return location.origin + location.pathname + queryOrHash;
}
