import type { Token } from './tokens';

/** What stands between a pair of brackets, split at its commas. */
export interface Group {
  readonly kind: 'group';
  readonly bracket: string;
  readonly line: number;
  readonly items: Part[][];
  isClosed: boolean;
}

export type Part = Token | Group;

export const MAX_DEPTH = 64;

/** Every group in the order that they open, the whole text first. Null past `MAX_DEPTH`. */
export function findGroups(tokens: readonly Token[]): Group[] | null {
  const whole: Group = { kind: 'group', bracket: '', line: 1, items: [[]], isClosed: true };
  const groups = [whole];
  const open = [whole];
  for (const token of tokens) {
    const current = open[open.length - 1];
    const item = current.items[current.items.length - 1];
    const mark = token.kind === 'mark' ? token.text : 'none';
    if ('[{('.includes(mark)) {
      const { line } = token;
      const group: Group = { kind: 'group', bracket: mark, line, items: [[]], isClosed: false };
      item.push(group);
      groups.push(group);
      if (open.push(group) > MAX_DEPTH) return null;
    } else if (']})'.includes(mark)) {
      current.isClosed = true;
      if (current !== whole) open.pop();
    } else if (mark === ',') current.items.push([]);
    else item.push(token);
  }
  for (const { items } of groups) if (items[items.length - 1].length === 0) items.pop();
  return groups;
}

export function isMark(part: Part | undefined, text: string): boolean {
  return part?.kind === 'mark' && part.text === text;
}

/** The key of an item such as `name: 'Maze'`. */
export function keyOf([first, second]: readonly Part[]): string | undefined {
  return isMark(second, ':') && first.kind !== 'group' ? first.text : undefined;
}

/** The strings of `'a' + 'b'` or `'a' 'b'`, and null for anything else. */
export function stringsOf(item: readonly Part[]): string[] | null {
  const parts = item.filter((part) => !isMark(part, '+'));
  const strings = parts.flatMap((part) => (part.kind === 'string' ? [part.text] : []));
  return strings.length > 0 && strings.length === parts.length ? strings : null;
}

/** Thrown at an expression that is not plain data, and so would have to be run. */
export class NotData extends Error {
  constructor(readonly line: number) {
    super('not data');
  }
}

const KEYWORDS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['undefined', undefined],
]);

/** The value of a JavaScript literal. Throws `NotData` at anything else. */
export function dataOf(parts: readonly Part[], line: number): unknown {
  const cast = parts.findIndex(
    (part) => part.kind === 'word' && /^(as|satisfies)$/.test(part.text),
  );
  const item = cast > 0 ? parts.slice(0, cast) : parts;
  const strings = stringsOf(item);
  // Two strings with no + between them have lost a comma.
  if (strings && item.length === 2 * strings.length - 1) return strings.join('');
  const [part] = item;
  if (item.length === 2 && isMark(part, '.') && item[1].kind === 'word') {
    return dataOf([{ ...item[1], text: `0.${item[1].text}` }], line);
  }
  if (item.length !== 1) throw new NotData(part?.line ?? line);
  if (part.kind === 'word' && KEYWORDS.has(part.text)) return KEYWORDS.get(part.text);
  if (part.kind === 'word' && !Number.isNaN(Number(part.text))) return Number(part.text);
  if (part.kind !== 'group') throw new NotData(part.line);
  const value = part.items.map((entry) => {
    if (part.bracket !== '{') return dataOf(entry, part.line);
    const key = keyOf(entry);
    if (key === undefined) throw new NotData(entry[0]?.line ?? part.line);
    return [key, dataOf(entry.slice(2), entry[0].line)];
  });
  if (!part.isClosed) throw new NotData(part.line);
  return part.bracket === '{' ? Object.fromEntries(value as [string, unknown][]) : value;
}
