// Works out how a text is written, and keeps those of its maps that look like mazes.
import { maxBy, sortBy } from 'lodash-es';
import { isObject } from '../formats/checks';
import { parseJson } from '../formats/json';
import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { type Problem, problem } from '../maze/problem';
import { wrongSize } from '../maze/rows';
import { energizersFor, energizersInText } from './energizers';
import { flatShape } from './flat';
import { mazeShape, type Shape } from './maze-shape';
import {
  countValues,
  evenShare,
  type FoundMap,
  type PlaceList,
  sizeOf,
  usualWidth,
} from './raw-map';
import type { ReadOptions } from './roles';
import { findGroups, MAX_DEPTH } from './source/groups';
import { readSource } from './source/source-map';
import { tokenize } from './source/tokens';
import { findTextMap, textSections } from './text/text-map';
import { isTiledMap, readTiledMap } from './tiled/tiled-map';
import { isTmx, parseTmx } from './tiled/tmx';

export interface Search {
  readonly mazes: readonly FoundMap[];
  /** Why there are none, if a cause is known, or a warning that the search was cut short. */
  readonly problems: readonly Problem[];
}

export const MAX_MAZES = 50;
/** All of a file's mazes together, which is enough for 50 of the arcade's size. */
const MAX_MAZE_CELLS = 45_000;
/** The grids that are looked at, mazes or not. A small one counts as `LEAST_COST` cells. */
const MAX_EXAMINED_CELLS = 200_000;
const LEAST_COST = 200;
const CUT_SHORT = `Only the first part of the file was searched. The limits are ${MAX_MAZES} mazes with ${MAX_MAZE_CELLS} cells in all, among grids of ${MAX_EXAMINED_CELLS} cells. Split the file to read the rest.`;
/** A grid past the size limit with more values than this is taken for a table. */
const MAX_OVERSIZE_VALUES = 8;
const JSON_OBJECT = /^\s*\{\s*("[^"\n]*"\s*:|\}|$)/;
/** Prose and patterns leave brackets open too, and their depth says nothing. */
const NESTED_DATA = /^\s*[[{]\s*[["\d]|(?:[[{(]\s{0,200}){16}/;
/** Broken JSON is reported as such only if it may have held a maze. */
const MAP_KEY = /"(map|maze|levels?|layout|board|grid|layers|tiles)"/i;
const MAP_NAME = /map|maze|level|layout|board|grid|stage/i;

export function searchText(text: string, options: ReadOptions): Search {
  const xml = isTmx(text) ? parseTmx(text) : undefined;
  const json = xml ?? (JSON_OBJECT.test(text) ? parseJson(text) : undefined);
  if (isTiledMap(json?.value)) {
    return orForced(sift([readTiledMap(json.value)]), options);
  }
  if (xml) return { mazes: [], problems: xml.problems };

  const { tokens, comments } = tokenize(withoutFences(text));
  const groups = findGroups(tokens);
  const source = groups && readSource(tokens, groups, comments, options.width);
  const inCode = sift(source?.maps ?? []);
  const isWhole = inCode.mazes.some(({ problems }) => problems.length === 0);
  if (json?.problems.length && !isWhole && (inCode.mazes.length > 0 || MAP_KEY.test(text))) {
    return orForced({ ...inCode, mazes: [], problems: json.problems }, options);
  }
  if (inCode.mazes.length > 0 || isObject(json?.value)) {
    return withEnergizers(orForced(inCode, options), source?.energizers ?? []);
  }

  const lines = text.split('\n');
  const sections = sift(textSections(lines));
  const whole = sections.mazes.length > 1 ? sections : sift([findTextMap(text)]);
  const inText = whole.mazes.length > 0 ? whole : sections;
  if (inText.mazes.length > 0) {
    const lists = source?.energizers.length ? source.energizers : energizersInText(lines);
    return withEnergizers(inText, lists);
  }
  const tooDeep = `The brackets are nested more than ${MAX_DEPTH} deep, which is the limit.`;
  if (!groups && NESTED_DATA.test(text)) {
    return { mazes: [], problems: [problem('error', 'too-deep', tooDeep)] };
  }
  return orForced(inCode.largest || inCode.problems.length > 0 ? inCode : whole, options);
}

/** Blanks the lines of a Markdown fence, which would read as the start of a template string. */
function withoutFences(text: string): string {
  return text.replace(/^```.*$/gm, '');
}

interface Sifted extends Search {
  /** The largest of the maps that don't look like mazes. */
  readonly largest?: FoundMap;
}

/** Keeps the maps that look like mazes. Those with a name such as `maze` come first. */
function sift(maps: Iterable<FoundMap>): Sifted {
  const kept: { map: FoundMap; shape: Shape }[] = [];
  const others: { map: FoundMap; size: number }[] = [];
  const problems: Problem[] = [];
  let [examined, held] = [0, 0];
  for (const map of maps) {
    if (!map.rawMap) problems.push(...map.problems);
    const { cells = [], isFlat = false } = map.rawMap ?? {};
    const size = sizeOf(cells);
    const shape = isFlat ? flatShape(cells, map.remarks) : mazeShape(cells);
    examined += Math.max(LEAST_COST, Math.min(size, MAX_SIDE * MAX_SIDE));
    if (shape) held += size;
    if (
      examined > MAX_EXAMINED_CELLS ||
      held > MAX_MAZE_CELLS ||
      (shape && kept.length === MAX_MAZES)
    ) {
      problems.push(problem('warning', 'search-limit', CUT_SHORT));
      break;
    }
    if (shape) kept.push({ map, shape });
    else if (size >= MIN_SIDE * MIN_SIDE) others.push({ map, size });
  }
  const isNamed = ({ name = '' }: FoundMap): boolean => MAP_NAME.test(name);
  // Beside a real maze, a bare room is more likely a sprite, unless it is named or walled as they are.
  const sure = kept.filter(({ shape }) => shape === 'corridors').map(({ map }) => map);
  const isAkin = ({ name, rawMap }: FoundMap): boolean =>
    sure.some((maze) => maze.name === name && maze.rawMap?.cells[0][0] === rawMap?.cells[0][0]);
  const mazes = kept
    .map(({ map }) => map)
    .filter((map) => sure.length === 0 || sure.includes(map) || isNamed(map) || isAkin(map));
  return {
    mazes: sortBy(mazes, [(map) => !isNamed(map), 'line']),
    problems,
    largest: maxBy(others, 'size')?.map,
  };
}

/** Where nothing looks like a maze, a legend or a width says that the largest map is one. */
function orForced(
  { mazes, problems, largest }: Sifted,
  { legend = {}, width }: ReadOptions,
): Search {
  if (mazes.length > 0 || !largest?.rawMap) return { mazes, problems };
  if (width !== undefined || Object.keys(legend).length > 0) {
    return { mazes: [largest], problems: [] };
  }
  const { cells, isFlat } = largest.rawMap;
  const sides = [usualWidth(cells), cells.length] as const;
  const isOversize =
    !isFlat &&
    Math.max(...sides) > MAX_SIDE &&
    Math.min(...sides) >= MIN_SIDE &&
    evenShare(cells) === 1 &&
    countValues(cells).size <= MAX_OVERSIZE_VALUES;
  return { mazes, problems: isOversize ? wrongSize(...sides).problems : problems };
}

function withEnergizers({ mazes, problems }: Search, lists: readonly PlaceList[]): Search {
  const inOrder = sortBy(mazes, 'line');
  const lines = inOrder.map(({ line }) => line);
  const spare = lists.filter((list) => mazes.every(({ energizers }) => energizers !== list));
  return {
    mazes: mazes.map((maze) => ({
      ...maze,
      energizers: maze.energizers ?? energizersFor(inOrder.indexOf(maze), lines, spare),
    })),
    problems,
  };
}
