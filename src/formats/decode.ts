import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** A file's text: UTF-8, unless its byte order mark says UTF-16. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
