import { countBy } from 'lodash-es';
import { isOwnText, readOwnText } from '../formats/own-text';
import type { PackProblem, PackReading } from '../formats/pack';
import type { Problem } from '../maze/problem';
import { DOT, ENERGIZER, WALL } from '../maze/tiles';
import {
  type ImportedLevel,
  type LegendRow,
  type PickedLevel,
  readLevel,
  type ReadOptions,
} from './read-level';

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
 * What it prints for any file. A pack has `title` and `levels` in place of one maze's figures, and
 * a foreign file of several mazes has `levels` beside them.
 */
export interface Check extends Partial<LevelCheck> {
  ok: boolean;
  title?: string | null;
  levels?: LevelCheck[];
  problems: PackProblem[];
}

/** Reads one of our packs strictly, or else a level in any dialect. It never throws. */
export function readLevelOrPack(
  text: string,
  options: ReadOptions = {},
): PickedLevel | PackReading {
  const own = isOwnText(text) ? readOwnText(text) : undefined;
  const isAsWritten = !options.legend && !options.pick;
  return own && ('pack' in own || isAsWritten) ? own : readLevel(text, options);
}

export function checkOf(reading: PickedLevel | PackReading): Check {
  if ('level' in reading) {
    const levels = reading.all?.map(levelCheckOf);
    return { ...levelCheckOf(reading), ...(levels && { levels }) };
  }
  const { pack, title = null, levels, problems } = reading;
  return { ok: pack !== null, title, levels: levels.map(levelCheckOf), problems };
}

export function levelCheckOf({ level, rows, legend, problems }: ImportedLevel): LevelCheck {
  const counts = countBy(rows.join(''));
  return {
    ok: level !== null,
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
