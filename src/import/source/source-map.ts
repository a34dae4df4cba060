import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { problem } from '../../maze/problem';
import { withWidth } from '../flat';
import { findFloor } from '../legend/floor';
import { Tiles } from '../legend/tiles';
import { type Finding, isNearlyOurs, isRepetitive, sizeOf, usualWidth } from '../sheet';
import { type Candidate, findCandidates } from './arrays';
import { type Group, isMark } from './groups';
import type { Token } from './tokens';

/** Only the largest arrays are weighed against each other, which bounds the work. */
const MAX_WEIGHED = 6;
const DWARFING = 64;

/** Finds the map among all else in a source file. Null when nothing there has the form of one. */
export function findSourceMap(
  tokens: readonly Token[],
  groups: readonly Group[],
  comments: readonly string[],
): Finding | null {
  const candidates = findCandidates(tokens, groups).filter(mayBeMap);
  if (candidates.length === 0) return null;
  const remarks = [...comments, ...constantsIn(tokens)];
  const [chosen, ...others] =
    candidates.length > 1 ? mazesAmong(candidates, remarks, mapLines(tokens)) : candidates;
  const note = `There are several maps here. The first, on line ${chosen.line}, is read.`;
  const notes = others.length > 0 ? [problem('note', 'several-maps', note)] : [];
  const sheet = chosen.problems.length > 0 ? undefined : chosen.sheet;
  return { sheet, remarks, problems: [...notes, ...chosen.problems] };
}

function mayBeMap({ sheet: { cells, isFlat } }: Candidate): boolean {
  if (isNearlyOurs(cells)) return true;
  if (isFlat) return isRepetitive(cells);
  const width = usualWidth(cells);
  const even = cells.filter((row) => row.length === width).length;
  return cells.length >= MIN_SIDE && even >= cells.length / 2 && isRepetitive(cells);
}

/** Those that look at least half as much like a maze as the best does, by name if any is. */
function mazesAmong(
  candidates: readonly Candidate[],
  remarks: readonly string[],
  named: ReadonlySet<number>,
): Candidate[] {
  const bySize = candidates.toSorted((a, b) => sizeOf(b.sheet.cells) - sizeOf(a.sheet.cells));
  if (dwarfs(bySize[0], bySize[1])) return bySize.slice(0, 1);
  const weighed = bySize
    .slice(0, MAX_WEIGHED)
    .map((candidate) => ({ candidate, likeness: likenessOf(candidate, remarks) }));
  const best = Math.max(...weighed.map(({ likeness }) => likeness));
  const mazes = weighed
    .filter(({ likeness }) => likeness >= Math.min(best, best / 2))
    .map(({ candidate }) => candidate)
    .sort((a, b) => a.line - b.line);
  const calledMaps = mazes.filter(({ line }) => named.has(line) || named.has(line - 1));
  return calledMaps.length > 0 ? calledMaps : mazes;
}

/** Weighing a very large grid is slow, and needless when its rivals are as small as its own rows. */
function dwarfs({ sheet: { cells, isFlat } }: Candidate, next: Candidate): boolean {
  const fits = !isFlat && Math.max(cells.length, usualWidth(cells)) <= MAX_SIDE;
  return fits && sizeOf(cells) >= DWARFING * sizeOf(next.sheet.cells);
}

function mapLines(tokens: readonly Token[]): Set<number> {
  const names = tokens.filter(({ text }) => /map|maze|level|layout|board|grid/i.test(text));
  return new Set(names.map(({ line }) => line));
}

function likenessOf({ sheet }: Candidate, remarks: readonly string[]): number {
  const { cells } = (sheet.isFlat ? withWidth(sheet, remarks).sheet : sheet) ?? { cells: [] };
  const sides = [cells.length, usualWidth(cells)];
  if (Math.min(...sides) < MIN_SIDE || Math.max(...sides) > MAX_SIDE) return -Infinity;
  return findFloor(new Tiles(cells), new Map())?.likeness ?? -Infinity;
}

/** Each `WALL = 1` or `width: 19` as a line of text, and `[19 * 13]` as a size. */
function constantsIn(tokens: readonly Token[]): string[] {
  return tokens.flatMap((name, index) => {
    if (name.kind === 'mark') return [];
    const [sign, value, after] = tokens.slice(index + 1, index + 4);
    const isSet = isMark(sign, '=') || isMark(sign, ':');
    if (isMark(sign, '*') && isMark(after, ']')) return [`${name.text}x${value.text}`];
    if (!isSet || !value || value.kind === 'mark') return [];
    if (after?.kind === 'mark' && '*/+-(['.includes(after.text)) return [];
    return [`const ${name.text} = ${value.text}`];
  });
}
