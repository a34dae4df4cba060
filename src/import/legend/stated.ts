import { memoize, uniq } from 'lodash-es';
import type { CellRole, Legend } from '../roles';
import { BLANK, FEW } from '../raw-map';
import { describedRole, namedRole } from './role-hints';

const VALUE = String.raw`['"\x60].?['"\x60]|\(?(?:space|blank)\)?|-?\d{1,4}|[^\s]`;
const SIGN = String.raw`(?: {0,20}(?:=>|->|=|:|→) {0,20}| {0,20}[-–—] {1,20}| (?:is|for|means) (?:an? |the )?)`;
/** Matches `1 = wall` anywhere in a line. The description runs up to the next entry. */
const ENTRY = new RegExp(String.raw`(?<![^\s,;(])(${VALUE})${SIGN}(?=\p{L})`, 'giu');
/** Matches `1 wall` at the start of a line or of a list's item. */
const BARE_ENTRY = new RegExp(String.raw`(?<=^|[,;:] ?)(${VALUE}) {1,20}(?=\p{L})`, 'giu');
/** Matches `wall = 1`. */
const NAME_FIRST = new RegExp(
  String.raw`(?<=^|[,;:] ?)(\p{L}[\p{L}_ -]{1,30}?)(?: ?[=:] ?| \(| )(${VALUE})\)?(?=[,;]| ?$)`,
  'gu',
);
const CONSTANT = /^(?:const|#define) (\S+) (?:= )?(.+)$/;
const COUNTED_THING = /\b(row|line|col|column|level|step|layer)s? $/i;
const PELLET = /pellet|pill/i;
const LONGEST_REMARK = 400;
const MAX_LINES = 4000;

interface Remarks {
  readonly constants: readonly Entry[];
  readonly comments: readonly Entry[];
  readonly saysPellet: boolean;
}

/** All the mazes in a file have the same remarks, so those are read only once. */
const readOnce = memoize(readRemarks);
readOnce.cache = new WeakMap();

/** The legend that comments, constants, the values' own names and the file's structure give. */
export function statedLegend(
  remarks: readonly string[],
  counts: ReadonlyMap<string, number>,
  structural: Legend,
): Map<string, CellRole> {
  const { constants, comments, saysPellet } = readOnce(remarks);
  const names = [...counts.keys()].map((value): Entry => [value, namedRole(value)]);
  const legend = new Map<string, CellRole>();
  for (const entries of [constants, comments, names, [...structural]]) {
    for (const [value, role] of agreed(entries)) if (counts.has(value)) legend.set(value, role);
  }
  // "Pellet" and "pill" mean an energizer as often as a dot, so the count decides.
  for (const [value, role] of legend) {
    const isPill = (saysPellet && value !== '.') || PELLET.test(value);
    const isRare = (counts.get(value) ?? 0) <= Math.min(FEW, Math.max(...counts.values()) / FEW);
    if (role === 'dot' && isPill && isRare) legend.set(value, 'energizer');
  }
  return legend;
}

type Entry = [value: string, role: CellRole | undefined];

function readRemarks(remarks: readonly string[]): Remarks {
  const lines = uniq(remarks.flatMap((remark) => remark.split('\n')))
    .slice(0, MAX_LINES)
    .map((line) => line.trim().slice(0, LONGEST_REMARK));
  return {
    constants: lines.flatMap(constantEntries),
    comments: lines.filter((line) => !CONSTANT.test(line)).flatMap(commentEntries),
    saysPellet: PELLET.test(lines.join()),
  };
}

/** Drops each value that is given two different roles. */
function agreed(entries: readonly Entry[]): [string, CellRole][] {
  const roles = new Map<string, CellRole | null>();
  for (const [value, role] of entries) {
    if (role) roles.set(value, roles.has(value) && roles.get(value) !== role ? null : role);
  }
  return [...roles].flatMap(([value, role]) => (role ? [[value, role]] : []));
}

function constantEntries(line: string): Entry[] {
  const [, name, value] = CONSTANT.exec(line) ?? [];
  if (name === undefined) return [];
  // A name in small letters is a variable, such as `dots = 0`.
  const isConstant = /(^|\.)\p{Lu}[^.]*$/u.test(name);
  return [
    [valueOf(value), isConstant ? namedRole(name) : undefined],
    [name, namedRole(value)],
  ];
}

function commentEntries(comment: string): Entry[] {
  const line = comment.replace(/^(\/\/+|\/\*+|[*#;-]+(?! ?[=:]))\s*/, '').replace(/\*\/$/, '');
  for (const form of [ENTRY, BARE_ENTRY]) {
    const found = [...line.matchAll(form)];
    const entries = found.map(({ 0: all, 1: value, index }, i): Entry => {
      const [description] = line.slice(index + all.length, found[i + 1]?.index).split(/[,;]/);
      if (COUNTED_THING.test(line.slice(0, index))) return [value, undefined];
      // With no sign between them, "4 ghosts" is a count, and "A wall" begins a sentence.
      if (form === BARE_ENTRY && /s\s*$/.test(description)) return [value, undefined];
      return [valueOf(value), form === ENTRY ? describedRole(description) : namedRole(description)];
    });
    if (entries.some(([, role]) => role)) return entries;
  }
  return [...line.matchAll(NAME_FIRST)].map(([, name, value]) => [
    valueOf(value),
    /^(ghosts|players|dots|pellets|energizers)$/i.test(name) ? undefined : namedRole(name),
  ]);
}

function valueOf(written: string): string {
  if (/^\(?(space|blank)\)?$/i.test(written)) return BLANK;
  return written.replace(/^(['"`])(.?)\1$/u, '$2') || BLANK;
}
