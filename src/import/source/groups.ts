import type { Token } from './tokens';

/** What stands between a pair of brackets, split at its commas. */
export interface Group {
  readonly kind: 'group';
  readonly bracket: string;
  readonly line: number;
  items: Piece[][];
  readonly parent?: Group;
  /** The item that it is in, and its index there. What comes before may name it. */
  readonly within: readonly Piece[];
  readonly index: number;
  isClosed: boolean;
}

export type Piece = Token | Group;

export const MAX_DEPTH = 64;

/** How far before a bracket its name may be, as in `walls: Set<number> = new Set(`. */
const LEAD_PIECES = 12;
const ADDING = /^(.+)\.(?:push|append|add)$/i;
const NO_PIECES: Piece[] = [];

/**
 * Finds every group that holds anything, in the order that they open. Gives null if they nest past
 * `MAX_DEPTH`.
 */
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
  let item: Piece[] | undefined;
  const addItem = (pieces: Piece[]): void => {
    if (current.items.length > 0) current.items.push(pieces);
    else {
      current.items = [pieces];
      groups.push(current);
    }
  };
  const add = (piece: Piece): void => {
    if (item) item.push(piece);
    else addItem((item = [piece]));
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
        within: item ?? NO_PIECES,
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
      if (!item) addItem(NO_PIECES);
      item = undefined;
    } else add(token);
  }
  return groups;
}

/** The variable or key that a group is the value of or is added to, or else that of the group around it. */
export function nameOf({ within, index, parent }: Group): string | undefined {
  const lead = within.slice(Math.max(0, index - LEAD_PIECES), index);
  const callee = lead.at(-1);
  const receiver = callee?.kind === 'word' ? ADDING.exec(callee.text)?.[1] : undefined;
  const sign = lead.findLastIndex(isSign);
  const before = sign < 0 ? [] : lead.slice(0, sign).filter(({ line }) => line === lead[sign].line);
  // In `walls: number[] =`, the name comes before the type.
  const colon = isMark(lead[sign], '=') ? before.findLastIndex((piece) => isMark(piece, ':')) : -1;
  const key = (colon > 0 ? before.slice(0, colon) : before).findLast(
    (piece): piece is Token => piece.kind === 'word' || piece.kind === 'string',
  );
  const name = (receiver ?? key?.text ?? '').replace(/^(this|self)\./, '').slice(0, 40);
  return /\D/.test(name) ? name : parent && nameOf(parent);
}

/** Lists a group and those around it, from the inside out. It skips round brackets, as in `new Set([…])`. */
export function scopesOf(group: Group): Group[] {
  const scopes = [group];
  for (let outer = group.parent; outer; outer = outer.parent) {
    if (outer.bracket !== '(') scopes.push(outer);
  }
  return scopes;
}

export type PlainFields = ReadonlyMap<string, string>;

/** The fields of an object that hold one plain value each, as in `{ x: 1 }` or `Cell(x=1)`. */
export function fieldsOf({ items }: Group): PlainFields {
  const fields = new Map<string, string>();
  for (const item of items) {
    const [key, value] = [keyOf(item), item[2]];
    if (key && item.length === 3 && value.kind !== 'group') fields.set(key, value.text);
  }
  return fields;
}

/** The value of the first field whose key has this form. */
export function field(fields: PlainFields, form: RegExp): string | undefined {
  return [...fields].find(([key]) => form.test(key))?.[1];
}

/** The column and the row in an object's fields. */
export function pointOf(fields: PlainFields): number[] | undefined {
  if (fields.size < 2) return undefined;
  const point = [/^(x|c|col|column)$/i, /^(y|r|row)$/i].map((name) =>
    Math.floor(Number(field(fields, name))),
  );
  return point.every((side) => side >= 0) ? point : undefined;
}

export function isMark(piece: Piece | undefined, text: string): boolean {
  return piece?.kind === 'mark' && piece.text === text;
}

export function isSign(piece?: Piece): boolean {
  return piece?.kind === 'mark' && ['=', ':', '=>'].includes(piece.text);
}

/** The key of an item such as `name: 'Maze'` or `x=1`. */
export function keyOf([first, second]: readonly Piece[]): string | undefined {
  return isSign(second) && first.kind !== 'group' ? first.text : undefined;
}

/** The strings of `'a' + 'b'` or `'a' 'b'`, and null for anything else. */
export function stringsOf(item: readonly Piece[]): string[] | null {
  const pieces = item.filter((piece) => !isMark(piece, '+'));
  const strings = pieces.flatMap((piece) => (piece.kind === 'string' ? [piece.text] : []));
  return strings.length > 0 && strings.length === pieces.length ? strings : null;
}
