/** A file's text, whether it was saved as UTF-8 or as UTF-16, with a byte order mark or without. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // In UTF-16, one byte of every ASCII character is zero.
  const firstZero = bytes.indexOf(0);
  if (firstZero < 0) return 'utf-8';
  return firstZero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}
