// A small picture of a level, in its own colours, walls and pictures. It is a few paths and images,
// whatever the size of the map.
import { nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { pick } from 'lodash-es';
import { ghostPicture, tileArtNames } from '../../engine/art';
import { withCast } from '../../engine/ghost-roles';
import type { Level } from '../../engine/level';
import { DOWN, LEFT, RIGHT, UP } from '../../maze/direction';
import { MAX_GHOSTS } from '../../maze/limits';
import { tileTable } from '../../maze/own-tiles';
import { framesOf, type Picture } from '../../maze/picture';
import { tidyRows } from '../../maze/rows';
import { DOT, ENERGIZER, GHOST, isPlain, isWall, PACMAN, type Tile } from '../../maze/tiles';
import { safeColor } from '../../play/art/colors';
import { element, setVariables, svg } from '../../play/dom';
import { UNITS } from '../../play/view/contour';
import { levelColors, showGround } from '../../play/view/ground';
import { pattern, pictureAt } from '../../play/view/wall-patterns';
import { finishOf, paint } from '../../play/view/wall-styles';

/** The settings that a thumbnail shows. */
export const PICTURED = ['legend', 'colors', 'walls', 'art', 'palette', 'cast', 'ghosts'] as const;
export type PicturedMaze = Pick<Level, 'map' | (typeof PICTURED)[number]>;

type Rows = readonly string[];

/** A larger map's cells are a pixel or two wide, so its walls and dots are plain squares. */
const MOST_DETAILED_CELLS = 1200;
/** On a large map, a character is drawn at this share of the longer side. */
const SMALLEST_FIGURE = 1 / 13;
const STOCK_GHOSTS = ['red', 'pink', 'cyan', 'orange'];
/** These shapes are two units wide, round their centres. */
const EATER_SHAPE = 'M-.1 0L.8-.6A1 1 0 1 0 .8 .6z';
const GHOST_SHAPE = 'M-.85 .9V0a.85 .85 0 0 1 1.7 0v.9l-.42-.3-.43 .3-.43-.3z';

/** For a template. It draws again only when the level's look changes. A map with no rows has none. */
export function thumbnail(level: PicturedMaze): unknown {
  return guard([level.map, JSON.stringify(pick(level, PICTURED))], () => {
    const { rows } = tidyRows(level.map, level.legend);
    return rows.length > 0 ? draw(rows, level) : nothing;
  });
}

function draw(rows: Rows, level: PicturedMaze): HTMLElement {
  const [width, height] = [rows[0].length, rows.length];
  const isDetailed = width * height <= MOST_DETAILED_CELLS;
  const cells = rows.join('');
  const tiles = [...tileTable(level.legend).values()].filter(({ symbol }) =>
    cells.includes(symbol),
  );
  const picture = svg(
    'svg',
    { viewBox: `0 0 ${width * UNITS} ${height * UNITS}` },
    walls(rows, level, tiles.filter(isWall), isDetailed),
    ...tiles.flatMap((tile) => floor(rows, level, tile, isDetailed)),
    ...figures(rows, level),
  );
  const frame = element('span', 'thumbnail', picture);
  frame.setAttribute('aria-hidden', 'true');
  setVariables(frame, levelColors(level));
  showGround(frame, safeColor(level.colors?.background));
  return frame;
}

function walls(rows: Rows, level: PicturedMaze, tiles: Tile[], isDetailed: boolean): SVGElement {
  const symbols = tiles.map(({ symbol }) => symbol).join('');
  if (!isDetailed) {
    const plain = svg('path', { class: 'thumb-walls', d: runsOf(rows, symbols) });
    const picture = level.art?.wall;
    const tiled = picture ? tiledWith(firstFrame(picture, level), rows, symbols, 'art') : [];
    return svg('g', { class: 'walls' }, plain, ...tiled);
  }
  const { name, coats, frames, patterns } = finishOf(level);
  const area = { x: 0, y: 0, width: rows[0].length, height: rows.length };
  const isWallAt = (x: number, y: number): boolean => symbols.includes(rows[y][x]);
  return svg(
    'g',
    { class: 'walls', 'data-finish': name },
    svg('defs', { class: 'wall-patterns' }, ...patterns),
    svg('g', { class: 'wall-coats' }, ...paint(area, isWallAt, [...coats, ...(frames[0] ?? [])])),
  );
}

/** All the cells of one tile. A picture lies over the plain mark, which shows only in high contrast. */
function floor(rows: Rows, level: PicturedMaze, tile: Tile, isDetailed: boolean): SVGElement[] {
  const { symbol, own, edible, arrow } = tile;
  const picture = own ? own.art : stockPicture(tile, level);
  const isMarked = !isPlain(tile) && !isWall(tile) && own?.ghost === undefined;
  const name = edible ? 'dots' : own?.deadly ? 'traps' : 'twists';
  const kind = `${name}${picture ? ' thumb-stock' : ''}`;
  const mark = (): SVGElement[] => {
    if (!edible && !isMarked) return [];
    if (!isDetailed) {
      return [svg('path', { class: `thumb-${kind} thumb-far`, d: runsOf(rows, symbol) })];
    }
    const r = UNITS * ({ [DOT]: 0.15, [ENERGIZER]: 0.38 }[symbol] ?? 0.32);
    const spot = svg('circle', { class: `thumb-${kind}`, cx: UNITS / 2, cy: UNITS / 2, r });
    return tiledWith(pattern(UNITS, UNITS, spot), rows, symbol, 'spots');
  };
  if (!picture) return mark();
  const tiles = firstFrame(picture, level, symbol === DOT ? 0.62 : 1);
  // A picture for all arrows points right, and is turned for the others.
  if (arrow !== undefined && picture === level.art?.['one-way']) {
    const angle = { [RIGHT]: 0, [DOWN]: 90, [LEFT]: 180, [UP]: 270 }[arrow];
    tiles.setAttribute('patternTransform', `rotate(${angle})`);
  }
  return [...mark(), ...tiledWith(tiles, rows, symbol, 'art')];
}

/** The level's picture for a dot, an energizer or a twist. That of one variant comes first. */
function stockPicture(tile: Tile, { art = {} }: PicturedMaze): Picture | undefined {
  if (isPlain(tile) && !tile.edible) return undefined;
  return tileArtNames(tile.className)
    .map((name) => art[name])
    .findLast(Boolean);
}

function firstFrame(picture: Picture, { palette }: PicturedMaze, scale = 1): SVGElement {
  const [frame] = framesOf(picture);
  return pattern(UNITS, UNITS, pictureAt(frame, palette, UNITS / 2, UNITS / 2, UNITS * scale));
}

function tiledWith(tiles: SVGElement, rows: Rows, symbols: string, name: string): SVGElement[] {
  const fill = `url(#${tiles.id})`;
  return [tiles, svg('path', { class: `thumb-${name}`, fill, d: runsOf(rows, symbols) })];
}

/** The ghosts and the eater, on the starts that the map marks. */
function figures(rows: Rows, level: PicturedMaze): SVGElement[] {
  const { legend = {}, ghosts = STOCK_GHOSTS, art, palette } = level;
  const [cells, width] = [rows.join(''), rows[0].length];
  const size = UNITS * Math.max(1.4, Math.max(width, rows.length) * SMALLEST_FIGURE);
  const figure = (cell: number, name: string, d: string, picture?: Picture): SVGElement[] => {
    const [x, y] = [cell % width, Math.floor(cell / width)].map((at) => (at + 0.5) * UNITS);
    const transform = `translate(${x} ${y})scale(${size / 2})`;
    const stock = svg('path', { class: `${name}${picture ? ' thumb-stock' : ''}`, d, transform });
    if (!picture) return [stock];
    const image = pictureAt(framesOf(picture)[0], palette, x, y, size * 1.1);
    image.classList.add('thumb-art');
    return [stock, image];
  };
  const cellsWith = (symbol: string): number[] => {
    const found = [];
    for (let at = cells.indexOf(symbol); at >= 0; at = cells.indexOf(symbol, at + 1)) {
      found.push(at);
    }
    return found;
  };
  const starts = [
    ...cellsWith(GHOST).map((cell, index) => ({ cell, entry: ghosts[index % ghosts.length] })),
    ...Object.entries(legend).flatMap(([symbol, { ghost: entry }]) =>
      entry ? cellsWith(symbol).map((cell) => ({ cell, entry })) : [],
    ),
  ].filter(({ entry }) => entry);
  const drawn = starts.slice(0, MAX_GHOSTS).flatMap(({ cell, entry }) => {
    const ghost = withCast(entry, level);
    const parts = figure(cell, 'thumb-ghost', GHOST_SHAPE, ghostPicture(ghost, level));
    parts[0].dataset.ghost = ghost.id;
    setVariables(parts[0], { 'thumb-tint': safeColor(ghost.color) });
    return parts;
  });
  const eater = cells.indexOf(PACMAN);
  return eater < 0 ? drawn : [...drawn, ...figure(eater, 'thumb-player', EATER_SHAPE, art?.pacman)];
}

/** A rectangle for each run of the symbols in a row. */
function runsOf(rows: Rows, symbols: string): string {
  let path = '';
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const start = x;
      while (x < row.length && symbols.includes(row[x])) x++;
      if (x > start) {
        path += `M${start * UNITS} ${y * UNITS}H${x * UNITS}v${UNITS}H${start * UNITS}z`;
      }
    }
  });
  return path;
}
