// The several mazes of someone else's file, as one pack.
import { pickBy } from 'lodash-es';
import { MAX_PACK_LEVELS } from '../formats/pack';
import type { Candidate, ReadOptions } from '../import/read-level';
import { type Contents, packContents } from './contents';
import { versionOf } from './version';

/** How to read the maze at an index. A legend that was picked for another applies if it names all of this one's values. */
export function optionsFor(
  candidates: readonly Candidate[],
  index: number,
  legend: ReadOptions['legend'] = {},
): ReadOptions {
  const values = candidates[index].read().legend?.map(({ value }) => value) ?? [];
  const isCovered = values.length > 0 && values.every((value) => Object.hasOwn(legend, value));
  return {
    pick: index + 1,
    ...(isCovered && { legend: pickBy(legend, (_, value) => values.includes(value)) }),
  };
}

/**
 * The first mazes that fit in a pack, and the numbers of those among them that have no rows yet.
 * `options` are those of the maze on show. The file isn't kept with each, since it would fill the browser's storage many times over.
 */
export function foreignPack(
  candidates: readonly Candidate[],
  title: string,
  options: ReadOptions,
  legend: ReadOptions['legend'],
): { contents: Contents; unread: number[] } {
  const readings = candidates
    .slice(0, MAX_PACK_LEVELS)
    .map((candidate, index) =>
      candidate.read(
        index + 1 === (options.pick ?? 1) ? options : optionsFor(candidates, index, legend),
      ),
    );
  const levels = readings.flatMap(({ rows, settings }, index) =>
    rows.length > 0 ? versionOf({ name: `Maze ${index + 1}`, ...settings, map: rows }) : [],
  );
  return {
    contents: packContents({ title }, levels),
    unread: readings.flatMap(({ rows }, index) => (rows.length > 0 ? [] : index + 1)),
  };
}
