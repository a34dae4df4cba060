// Works out how a text is written, and keeps those of its maps that look like mazes.
import { clamp, differenceBy, isEmpty, maxBy, partition, pull, sortBy } from 'lodash-es';
import { isObject } from '../formats/checks';
import { parse, slipProblem } from '../formats/parse';
import { withoutFence } from '../formats/text';
import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { isError, type Problem, problem } from '../maze/problem';
import { cutIntoRows, WIDTHS_TRIED } from './flat';
import { cellsOf } from './legend/parts';
import { isMaze, mazeShape, type Shape } from './maze-shape';
import { pictureTest } from './own-look';
import { type FoundMap, isRepetitive, type PlaceList, sizeOf, usualWidth } from './raw-map';
import type { ReadOptions } from './roles';
import { layerOf, listsInText, withLists } from './side-lists';
import { findGroups, MAX_DEPTH } from './source/groups';
import { readSource } from './source/source-map';
import { tokenize } from './source/tokens';
import { textMaps } from './text/text-map';
import { isTiledMap, readTiledMap } from './tiled/tiled-map';
import { isTmx, parseTmx } from './tiled/tmx';

export interface Search {
  readonly mazes: readonly FoundMap[];
  /** Problems that say why no maze was found, if that is known, and how many mazes were left out. */
  readonly problems: readonly Problem[];
  /** The map that comes nearest to being a maze, for when none of them is one. */
  readonly next?: Shaped;
}

export const MAX_MAZES = 50;
/** The most cells in all of a file's mazes together. It is enough for 50 mazes of the arcade's size. */
const MAX_MAZE_CELLS = 45_000;
/** The most cells in all the grids that are examined. A small grid counts as `LEAST_COST` cells. */
const MAX_EXAMINED_CELLS = 200_000;
const LEAST_COST = 200;
const JSON_OBJECT = /^\s*\{\s*("[^"\n]*"\s*:|\}|$)/;
/** Only text that looks like nested data is refused as too deep, since prose may leave brackets open too. */
const NESTED_DATA = /^\s*[[{]\s*[["\d]|(?:[[{(]\s{0,200}){16}/;
/** Broken JSON is reported as such only if it may have held a maze. */
const MAP_KEY = /"(map|maze|levels?|layout|board|grid|layers|tiles)"/i;
const MAP_NAME = /map|maze|level|layout|board|grid|stage/i;

export function searchText(text: string, options: ReadOptions): Search {
  const xml = isTmx(text) ? parseTmx(text) : undefined;
  const json = JSON_OBJECT.test(text) ? parse(text) : undefined;
  const data = (xml ?? json)?.value;
  if (isTiledMap(data)) {
    const map = readTiledMap(data);
    if (map.cells.length === 0) return { mazes: [], problems: map.problems };
    return { mazes: [{ ...map, isDoubtful: !isMaze(mazeShape(cellsOf(map))) }], problems: [] };
  }
  if (xml) return { mazes: [], problems: xml.problems };

  const { tokens, comments } = tokenize(withoutFence(text));
  const groups = findGroups(tokens);
  const source = groups && readSource(tokens, groups, comments, options.width);
  const { maps = [], lists = [] } = source ?? {};
  const inCode = sift(withoutPictures(maps, text), options.width);
  const isWhole = inCode.mazes.some(({ problems }) => !problems.some(isError));
  if (json?.slip && !isWhole && (inCode.mazes.length > 0 || MAP_KEY.test(text))) {
    return { mazes: [], problems: [slipProblem(json.slip)] };
  }
  const lines = text.split('\n');
  const headed = listsInText(lines);
  // A heading and its first pair also parse as a list of one place in code. The list under the
  // heading wins.
  const beside = (inText: PlaceList[]): PlaceList[] => [
    ...differenceBy(lists, inText, 'name'),
    ...inText,
  ];
  const inYaml = headed.filter(({ line }) => /^\s*- /.test(lines[line] ?? ''));
  if (inCode.mazes.length > 0 || isObject(data)) {
    return settled(inCode, beside(inYaml), options);
  }

  const inText = sift(withoutPictures(textMaps(withoutFence(text)), text), options.width);
  const isInCode = inText.mazes.length === 0 && (inCode.next || inCode.problems.length > 0);
  if (!groups && inText.mazes.length === 0 && NESTED_DATA.test(text)) {
    const tooDeep = `The brackets are nested more than ${MAX_DEPTH} deep, which is the limit.`;
    return { mazes: [], problems: [problem('error', 'too-deep', tooDeep)] };
  }
  return settled(isInCode ? inCode : inText, beside(headed), options);
}

function* withoutPictures(maps: Iterable<FoundMap>, text: string): Generator<FoundMap> {
  const isPicture = pictureTest(text);
  for (const map of maps) {
    const isNamedAsMap = MAP_NAME.test(map.name ?? '');
    if (isNamedAsMap || map.cells.length === 0 || !isPicture(map)) yield map;
  }
}

interface Shaped {
  map: FoundMap;
  readonly size: number;
  readonly shape?: Shape;
}

/** Keeps the maps that look like mazes, in the order of the file, and counts those that it leaves out. */
function sift(maps: Iterable<FoundMap>, width?: number): Search {
  const all: Shaped[] = [];
  const problems: Problem[] = [];
  let examined = 0;
  for (const found of maps) {
    if (found.cells.length === 0) problems.push(...found.problems);
    const size = sizeOf(found.cells);
    examined += clamp(found.isFlat ? WIDTHS_TRIED * size : size, LEAST_COST, MAX_SIDE ** 2);
    if (examined > MAX_EXAMINED_CELLS) {
      const message = `The file is searched only up to line ${found.line}, since the limit is grids of ${MAX_EXAMINED_CELLS} cells in all. Split it to read the rest.`;
      problems.push(problem('warning', 'search-limit', message));
      break;
    }
    const map = cutIntoRows(found, width);
    if (size >= MIN_SIDE * MIN_SIDE) all.push({ map, size, shape: mazeShape(cellsOf(map)) });
  }

  // A grid of a maze's size is a layer of that maze, if it has no shape or is named as food.
  for (const grid of [...all]) {
    const alike = all.filter(({ size, shape }) => size === grid.size && isMaze(shape));
    const maze =
      alike.findLast(({ map }) => map.line <= grid.map.line && map !== grid.map) ?? alike.at(0);
    const layer = maze && maze !== grid && layerOf(grid.map);
    if (!layer || (grid.shape && !layer.isUsed)) continue;
    maze.map = { ...maze.map, parts: [...(maze.map.parts ?? []), layer] };
    pull(all, grid);
  }

  // Next to a real maze, a room or a pattern is probably a picture. It is kept only if its name or
  // its walls are like the maze's.
  const sure = all.filter(({ shape }) => shape === 'corridors').map(({ map }) => map);
  const isAkin = ({ map, shape }: Shaped): boolean =>
    shape === 'corridors' ||
    MAP_NAME.test(map.name ?? '') ||
    sure.some(
      (maze) =>
        (map.name && maze.name === map.name) ||
        (isMaze(shape) && maze.cells[0][0] === map.cells[0][0]),
    );
  const [kept, unlike] = partition(
    sortBy(all, 'map.line').filter(({ shape }) => (sure.length > 0 ? shape : isMaze(shape))),
    (one) => sure.length === 0 || isAkin(one),
  );
  let held = 0;
  const [mazes, excess] = partition(
    kept,
    (one) => (held += one.size) <= MAX_MAZE_CELLS && kept.indexOf(one) < MAX_MAZES,
  );
  const limit = `The limit is ${MAX_MAZES} mazes with ${MAX_MAZE_CELLS} cells in all. Split the file to read the rest.`;
  problems.push(
    ...leftOut(excess, 'maze', limit),
    ...leftOut(unlike, 'other grid', 'To read one as a maze, paste it by itself.'),
  );
  return {
    mazes: mazes.map(({ map, shape }) => ({ ...map, isDoubtful: !isMaze(shape) })),
    problems,
    next: maxBy(all, ({ size, shape }) => (shape ? MAX_EXAMINED_CELLS : 0) + size),
  };
}

function leftOut(maps: readonly Shaped[], noun: string, advice: string): Problem[] {
  if (maps.length === 0) return [];
  const subject = maps.length === 1 ? `1 ${noun} is` : `${maps.length} ${noun}s are`;
  const message = `${subject} left out, starting at line ${maps[0].map.line}. ${advice}`;
  return [problem('warning', 'left-out', message)];
}

/**
 * Gives the final result. If nothing looks like a maze, the nearest grid is offered with a
 * question. If the user gave a legend or a width, that grid is taken as a maze.
 */
function settled(
  { mazes, problems, next }: Search,
  lists: readonly PlaceList[],
  { legend, width }: ReadOptions,
): Search {
  if (mazes.length > 0 || !next) {
    return { mazes: withLists(mazes, lists), problems };
  }
  const isTold = width !== undefined || !isEmpty(legend);
  // A grid past the size limit is read too, so that it is refused for its size.
  const { cells } = next.map;
  const sides = [usualWidth(cells), cells.length];
  const isOversize =
    Math.max(...sides) > MAX_SIDE && Math.min(...sides) >= MIN_SIDE && isRepetitive(cells);
  const nearest = next.shape || isTold || isOversize ? [{ ...next.map, isDoubtful: !isTold }] : [];
  return { mazes: withLists(nearest, lists), problems };
}
