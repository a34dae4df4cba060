import { countBy } from 'lodash-es';
import { parseJson } from '../formats/json';
import type { LevelReading } from '../formats/level';
import {
  isPackObject,
  type PackProblem,
  type PackReading,
  packRefusal,
  readPackObject,
} from '../formats/pack';
import { textProblem, tidyText } from '../formats/text';
import type { Problem } from '../maze/problem';
import { DOT, ENERGIZER, WALL } from '../maze/tiles';
import { withoutFences } from './dialects';
import { readLevel, type ReadOptions } from './read-level';

/** What `gridchomp check --json` prints for one maze. */
export interface LevelCheck {
  ok: boolean;
  width: number;
  height: number;
  walls: number;
  dots: number;
  energizers: number;
  map: string[];
  problems: Problem[];
}

/** What it prints for any file. A pack has `title` and `levels` in place of one maze's figures. */
export interface Check extends Partial<LevelCheck> {
  ok: boolean;
  title?: string | null;
  levels?: LevelCheck[];
  problems: PackProblem[];
}

/** A text with all of these is one of our packs, even if its JSON has a mistake. */
const SIGNS_OF_A_PACK = [/"version"\s*:\s*"?1(?![\d.])/, /"lev\w+"\s*:\s*\[\s*\{/i, /"map"\s*:/];

/** Reads one of our packs strictly, or else a level in any dialect. It never throws. */
export function readLevelOrPack(text: string, options?: ReadOptions): LevelReading | PackReading {
  if (textProblem(text) || !text.includes('"version"')) return readLevel(text, options);
  const { value, problems } = parseJson(withoutFences(tidyText(text)));
  const hasSigns = SIGNS_OF_A_PACK.every((sign) => sign.test(text));
  if (hasSigns && problems.length > 0) return packRefusal(problems);
  // Other games' files have `levels` too, so that key alone doesn't make a pack.
  const isPack = isPackObject(value) && (hasSigns || typeof value.version === 'number');
  return isPack ? readPackObject(value) : readLevel(text, options);
}

export function checkOf(reading: LevelReading | PackReading): Check {
  if ('level' in reading) return levelCheckOf(reading);
  const { pack, title = null, levels, problems } = reading;
  return { ok: pack !== null, title, levels: levels.map(levelCheckOf), problems };
}

export function levelCheckOf({ level, rows, problems }: LevelReading): LevelCheck {
  const counts = countBy(rows.join(''));
  return {
    ok: level !== null,
    width: rows[0]?.length ?? 0,
    height: rows.length,
    walls: counts[WALL] ?? 0,
    dots: counts[DOT] ?? 0,
    energizers: counts[ENERGIZER] ?? 0,
    map: rows,
    problems,
  };
}
