// Reads `#map=1.…` links, which nothing writes any more. Links that people have shared depend on
// every detail in this folder.
import { isObject } from '../checks';
import { mapFromBytes } from './map-bytes';

const FIRST_BYTE = 1;

/** Each is written as one of the characters 1 to 31, which JSON never holds. Links fix the order. */
const PHRASES = [
  ...['{"version":1', ',"name":"', ',"rules":"', 'classic"', ',"energizerSeconds":'],
  ...[',"colors":{"wall":"#', '","dot":"#', ',"ghosts":[{"id":"', '},{"id":"', '","personality":"'],
  ...['","corner":"', ',"lookAhead":', ',"speed":0.', ',"speed":1', ',"noUp":[{"x":', '},{"x":'],
  ...[',"y":', ',"behaviours":{"', 'chaser"', 'ambusher"', 'flanker"', 'wanderer"', 'orange'],
  ...['pink', 'cyan', 'top-', 'bottom-', 'left"', 'right"', 'frightened', 'shy"'],
];

/**
 * The level, still unchecked. The bytes are a 1, the settings as shortened JSON, a zero, and the map
 * unless the JSON has it. Throws `SyntaxError` for any others.
 */
export function levelInVersion1(bytes: Uint8Array): object {
  const end = bytes.indexOf(0);
  if (bytes[0] !== FIRST_BYTE || end < 0) throw new SyntaxError('No settings');
  const short = new TextDecoder().decode(bytes.subarray(1, end));
  const settings: unknown = JSON.parse(
    PHRASES.reduce((text, phrase, i) => text.replaceAll(String.fromCharCode(i + 1), phrase), short),
  );
  if (!isObject(settings)) throw new SyntaxError('The settings are no object');
  const cells = bytes.subarray(end + 1);
  return cells.length > 0 ? { ...settings, map: mapFromBytes(cells) } : settings;
}
