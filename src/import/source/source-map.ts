import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { problem } from '../../maze/problem';
import { cutIntoRows } from '../flat';
import { findFloor } from '../legend/floor';
import { ValueGrid } from '../legend/value-grid';
import { type FoundMap, isNearlyOurs, isRepetitive, sizeOf, usualWidth } from '../raw-map';
import { type Candidate, findCandidates } from './arrays';
import { type Group, isMark } from './groups';
import type { Token } from './tokens';

/** Only the largest arrays are scored against each other, which bounds the work. */
const MAX_SCORED = 6;
const FAR_LARGER = 64;

/** Finds the map among all else in a source file. Null when nothing there has the form of one. */
export function findSourceMap(
  tokens: readonly Token[],
  groups: readonly Group[],
  comments: readonly string[],
): FoundMap | null {
  const candidates = findCandidates(tokens, groups).filter(mayBeMap);
  if (candidates.length === 0) return null;
  const remarks = [...comments, ...constantsIn(tokens)];
  const [chosen, ...others] =
    candidates.length > 1 ? mazesAmong(candidates, remarks, mapLines(tokens)) : candidates;
  const note = `There are several maps here. The first, on line ${chosen.line}, is read.`;
  const notes = others.length > 0 ? [problem('note', 'several-maps', note)] : [];
  const rawMap = chosen.problems.length > 0 ? undefined : chosen.rawMap;
  return { rawMap, remarks, problems: [...notes, ...chosen.problems] };
}

function mayBeMap({ rawMap: { cells, isFlat } }: Candidate): boolean {
  if (isNearlyOurs(cells)) return true;
  if (isFlat) return isRepetitive(cells);
  const width = usualWidth(cells);
  const even = cells.filter((row) => row.length === width).length;
  return cells.length >= MIN_SIDE && even >= cells.length / 2 && isRepetitive(cells);
}

/** The candidates that score at least half of the best. Those with a name like `map` win. */
function mazesAmong(
  candidates: readonly Candidate[],
  remarks: readonly string[],
  named: ReadonlySet<number>,
): Candidate[] {
  const bySize = candidates.toSorted((a, b) => sizeOf(b.rawMap.cells) - sizeOf(a.rawMap.cells));
  if (isFarLarger(bySize[0], bySize[1])) return bySize.slice(0, 1);
  const scored = bySize
    .slice(0, MAX_SCORED)
    .map((candidate) => ({ candidate, score: scoreOf(candidate, remarks) }));
  const best = Math.max(...scored.map(({ score }) => score));
  const mazes = scored
    .filter(({ score }) => score >= Math.min(best, best / 2))
    .map(({ candidate }) => candidate)
    .sort((a, b) => a.line - b.line);
  const calledMaps = mazes.filter(({ line }) => named.has(line) || named.has(line - 1));
  return calledMaps.length > 0 ? calledMaps : mazes;
}

/** Whether a grid is so much larger than the next that the slow scoring can be skipped. */
function isFarLarger({ rawMap: { cells, isFlat } }: Candidate, next: Candidate): boolean {
  const fits = !isFlat && Math.max(cells.length, usualWidth(cells)) <= MAX_SIDE;
  return fits && sizeOf(cells) >= FAR_LARGER * sizeOf(next.rawMap.cells);
}

function mapLines(tokens: readonly Token[]): Set<number> {
  const names = tokens.filter(({ text }) => /map|maze|level|layout|board|grid/i.test(text));
  return new Set(names.map(({ line }) => line));
}

function scoreOf({ rawMap }: Candidate, remarks: readonly string[]): number {
  const { cells } = (rawMap.isFlat ? cutIntoRows(rawMap, remarks).rawMap : rawMap) ?? { cells: [] };
  const sides = [cells.length, usualWidth(cells)];
  if (Math.min(...sides) < MIN_SIDE || Math.max(...sides) > MAX_SIDE) return -Infinity;
  return findFloor(new ValueGrid(cells), new Map())?.score ?? -Infinity;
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
