import { countBy } from 'lodash-es';
import type { PackReading } from '../formats/pack';
import { isError, type Problem } from '../maze/problem';
import { DOT, ENERGIZER, WALL } from '../maze/tiles';
import type { ImportedLevel } from './read-mazes';
import type { LegendRow } from './roles';

/** What `gridchomp check --json` prints for one maze. */
export interface LevelCheck {
  ok: boolean;
  width: number;
  height: number;
  walls: number;
  dots: number;
  energizers: number;
  map: string[];
  /** How a map in other symbols than ours was read. */
  legend?: LegendRow[];
  problems: Problem[];
}

/**
 * What `gridchomp check --json` prints for any file. A pack has `title` and `levels` in place of
 * one maze's figures. Another game's file of several mazes has the figures of one maze, and
 * `levels` too.
 */
export interface Check extends Partial<LevelCheck> {
  ok: boolean;
  title?: string | null;
  levels?: LevelCheck[];
  problems: Problem[];
}

/** @internal */
export function checkOf({ pack, levels, problems, lone, written }: PackReading): Check {
  if (lone) {
    const { all }: ImportedLevel = lone;
    return { ...levelCheckOf(lone), ...(all && { levels: all.map(levelCheckOf) }) };
  }
  const title = typeof written?.title === 'string' ? written.title : null;
  return {
    ok: pack !== null && !problems.some(isError),
    title,
    levels: levels.map(levelCheckOf),
    problems,
  };
}

/** @internal */
export function levelCheckOf({ level, rows, legend, problems }: ImportedLevel): LevelCheck {
  const counts = countBy(rows.join(''));
  return {
    ok: level !== null && !problems.some(isError),
    width: rows[0]?.length ?? 0,
    height: rows.length,
    walls: counts[WALL] ?? 0,
    dots: counts[DOT] ?? 0,
    energizers: counts[ENERGIZER] ?? 0,
    map: rows,
    ...(legend && { legend }),
    problems,
  };
}
