// Lays out a setting that has pictures, so that each row of pixels gets its own line, as a map's rows do.
import { isEmoji } from '../maze/picture';
import { isObject } from './checks';

/** What differs between JSON and source. */
export interface Syntax {
  readonly key: (key: string) => string;
  readonly oneLine: (value: unknown) => string;
  /** What follows the last item of a list or an object. */
  readonly lastComma: string;
}

/** Whether a setting has rows of pixels anywhere in it. They are the lists under an `art` that aren't all emoji. */
export function hasPixels(key: string, value: unknown, isInArt = false): boolean {
  const isArt = isInArt || key === 'art';
  if (isArt && Array.isArray(value)) return !value.every(isEmoji);
  return partsOf(value).some(([name, part]) => hasPixels(name, part, isArt));
}

/** A setting as lines without an indent or a final comma. Only the parts that have pixels are spread out. */
export function pixelLines(key: string, value: unknown, syntax: Syntax): string[] {
  const lines = (label: string, name: string, part: unknown, isInArt: boolean): string[] => {
    if (!hasPixels(name, part, isInArt)) return [label + syntax.oneLine(part)];
    const isList = Array.isArray(part);
    const inner = partsOf(part).flatMap(([innerName, item], index, { length }) => {
      const innerLabel = isList ? '' : `${syntax.key(innerName)}: `;
      const own = lines(innerLabel, innerName, item, isInArt || name === 'art');
      return [...own.slice(0, -1), own.at(-1) + (index < length - 1 ? ',' : syntax.lastComma)];
    });
    return [label + (isList ? '[' : '{'), ...inner.map((line) => `  ${line}`), isList ? ']' : '}'];
  };
  return lines(`${syntax.key(key)}: `, key, value, false);
}

function partsOf(value: unknown): [string, unknown][] {
  if (!isObject(value) && !Array.isArray(value)) return [];
  return Object.entries(value).filter(([, part]) => part !== undefined);
}
