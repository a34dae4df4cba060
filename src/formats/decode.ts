import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** Decodes a file's bytes as UTF-8, or as UTF-16 if its byte order mark says so. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
