import type { Token } from './tokens';

/** What stands between a pair of brackets, split at its commas. */
export interface Group {
  readonly kind: 'group';
  readonly bracket: string;
  readonly line: number;
  items: Part[][];
  readonly parent?: Group;
  /** The item that it is in, and its index there. What comes before may name it. */
  readonly within: readonly Part[];
  readonly index: number;
  isClosed: boolean;
}

export type Part = Token | Group;

export const MAX_DEPTH = 64;

/** How far before a bracket its name may be, as in `walls: Set<number> = new Set(`. */
const LEAD_PARTS = 12;
const NO_PARTS: Part[] = [];

/** Every group that holds anything, in the order that they open. Null past `MAX_DEPTH`. */
export function findGroups(tokens: readonly Token[]): Group[] | null {
  const whole: Group = {
    kind: 'group',
    bracket: '',
    line: 1,
    items: [],
    within: [],
    index: 0,
    isClosed: true,
  };
  const groups: Group[] = [];
  let current = whole;
  let depth = 0;
  /** The item that is being read, which is missing just after a comma or an opening bracket. */
  let item: Part[] | undefined;
  const addItem = (parts: Part[]): void => {
    if (current.items.length > 0) current.items.push(parts);
    else {
      current.items = [parts];
      groups.push(current);
    }
  };
  const add = (part: Part): void => {
    if (item) item.push(part);
    else addItem((item = [part]));
  };
  for (const token of tokens) {
    const mark = token.kind === 'mark' ? token.text : 'none';
    if ('[{('.includes(mark)) {
      if (++depth > MAX_DEPTH) return null;
      const group: Group = {
        kind: 'group',
        bracket: mark,
        line: token.line,
        items: [],
        parent: current,
        within: item ?? NO_PARTS,
        index: item?.length ?? 0,
        isClosed: false,
      };
      add(group);
      [current, item] = [group, undefined];
    } else if (']})'.includes(mark)) {
      current.isClosed = true;
      if (!current.parent) continue;
      current = current.parent;
      item = current.items.at(-1);
      depth--;
    } else if (mark === ',') {
      if (!item) addItem(NO_PARTS);
      item = undefined;
    } else add(token);
  }
  return groups;
}

/** The variable or key that a group is the value of, or else that of the group around it. */
export function nameOf({ within, index, parent }: Group): string | undefined {
  const lead = within.slice(Math.max(0, index - LEAD_PARTS), index);
  const sign = lead.findLastIndex((part) => isMark(part, '=') || isMark(part, ':'));
  if (sign < 0) return parent && nameOf(parent);
  const before = lead.slice(0, sign).filter(({ line }) => line === lead[sign].line);
  // In `walls: number[] =`, the name comes before the type.
  const colon = isMark(lead[sign], '=') ? before.findLastIndex((part) => isMark(part, ':')) : -1;
  const name = (colon > 0 ? before.slice(0, colon) : before).findLast(
    (part): part is Token => part.kind === 'word' || part.kind === 'string',
  );
  return name?.text.replace(/^(this|self)\./, '').slice(0, 40);
}

export type Fields = ReadonlyMap<string, string>;

/** The fields of an object that hold one plain value each, as in `{ x: 1 }` or `Cell(x=1)`. */
export function fieldsOf({ items }: Group): Fields {
  const fields = new Map<string, string>();
  for (const item of items) {
    if (item.length !== 3) continue;
    const [key, sign, value] = item;
    const isField = isMark(sign, ':') || isMark(sign, '=');
    if (isField && key.kind !== 'group' && value.kind !== 'group') fields.set(key.text, value.text);
  }
  return fields;
}

/** The column and the row in an object's fields. */
export function pointOf(fields: Fields): number[] | undefined {
  if (fields.size < 2) return undefined;
  const point = [/^(x|c|col|column)$/i, /^(y|r|row)$/i].map((name) =>
    Number([...fields].find(([key]) => name.test(key))?.[1]),
  );
  return point.every((side) => Number.isInteger(side) && side >= 0) ? point : undefined;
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
