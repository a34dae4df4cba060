// What each style of wall is made of. styles/game/wall-styles.css gives the parts their colours.
import { once } from 'lodash-es';
import type { WallStyle } from '../../engine/art';
import type { Level } from '../../engine/level';
import { type Frame, framesOf, NO_PIXEL } from '../../maze/picture';
import { svg } from '../dom';
import { type Area, bushyPath, type Loop, roundedPath, shrink, traceLoops, UNITS } from './contour';
import { bricks, leaves, pictureTiles } from './wall-patterns';

/** The settings of a level that decide how its walls look. A whole level will do. */
export type WallLook = Pick<Level, 'walls' | 'art' | 'palette'>;

/** The loops round some walls, and those round the middles of their thick parts. */
interface Plan {
  readonly edges: readonly Loop[];
  readonly cores: () => readonly Loop[];
}

/** Gives an SVG path. */
type Shape = (plan: Plan) => string;

/** One coat of paint: its class, its shape and any pattern. A later coat covers an earlier one. */
export type Coat = readonly [name: string, shape: Shape, pattern?: SVGElement];

/** All that it takes to paint walls in one look. */
export interface Finish {
  /** A style, or `texture` or `things` for walls that are nothing but their picture. */
  readonly name: WallStyle | 'texture' | 'things';
  readonly coats: readonly Coat[];
  /** For each frame of the walls' picture, the coats that lie over the others. */
  readonly frames: readonly (readonly Coat[])[];
  /** These must be put in the same document as the coats. */
  readonly patterns: readonly SVGElement[];
}

// A character reaches about 30 units into the cells beside it, so a wall's sides keep that far back.
function rounded(top: number, sides: number, bottom: number, outer = 0, inner = outer): Shape {
  return ({ edges }) =>
    edges.map((loop) => roundedPath(shrink(loop, { top, sides, bottom }), outer, inner)).join('');
}

function bushy(top: number, sides: number, bottom: number): Shape {
  return ({ edges }) =>
    edges.map((loop) => bushyPath(shrink(loop, { top, sides, bottom }))).join('');
}

/** A shape that only thick walls have. Its insets count from the centres of their outer cells. */
function inCores(shape: Shape): Shape {
  return ({ cores }) => shape({ edges: cores(), cores });
}

const WHOLE_CELLS = rounded(0, 0, 0);
const BED = rounded(40, 40, 40, 69, 31);
const MASONRY = rounded(30, 30, 30, 5, 0);
const FOLIAGE = bushy(34, 36, 46);
const BLOCK = rounded(24, 26, 22, 10, 4);
const BLOCK_TOP = rounded(24, 26, 36, 10, 4);
const BLOCK_FACE = rounded(29, 29, 38, 8, 6);

const COATS: Record<WallStyle, () => Coat[]> = {
  outline: () => [['wall-fill', BED]],
  solid: () => [
    ['wall-side', rounded(26, 29, 24, 26, 14)],
    ['wall-rim', rounded(26, 29, 42, 26, 14)],
    ['wall-top', rounded(34, 33, 45, 22, 18)],
    ['wall-lip', inCores(rounded(8, 10, 16, 14, 26))],
    ['wall-hollow', inCores(rounded(4, 10, 21, 14, 26))],
    ['wall-panel', inCores(rounded(14, 10, 21, 14, 26))],
  ],
  brick: () => [
    ['wall-side', rounded(28, 28, 19, 7, 2)],
    ['wall-bricks', MASONRY, bricks()],
  ],
  hedge: () => [
    ['wall-side', bushy(34, 35, 29)],
    ['wall-leaves', FOLIAGE, leaves()],
  ],
};

export function finishOf({ walls = 'outline', art, palette }: WallLook): Finish {
  const pictures = art?.wall ? framesOf(art.wall) : [];
  const isTextured = pictures.length > 0 && pictures.every(isTexture);
  const hasThings = pictures.length > 0 && walls === 'outline';
  const name = isTextured ? 'texture' : hasThings ? 'things' : walls;
  const coats: Coat[] = isTextured ? [['wall-base', rounded(27, 29, 25, 10, 4)]] : COATS[walls]();
  const frames = pictures.map((picture): Coat[] => {
    const tiles = pictureTiles(picture, palette, isTextured);
    if (!isTextured) return [['wall-things', WHOLE_CELLS, tiles]];
    return [
      ['wall-texture', BLOCK, tiles],
      ['wall-shade', (plan) => BLOCK(plan) + BLOCK_TOP(plan)],
      ['wall-shine', (plan) => BLOCK_TOP(plan) + BLOCK_FACE(plan)],
    ];
  });
  const patterns = [coats, ...frames].flat().flatMap(([, , pattern]) => pattern ?? []);
  return { name, coats, frames, patterns };
}

/**
 * A picture that is painted out to most of its edge is a texture, which is cut to the walls' shape.
 * Any other is a thing, such as a tree, which stands whole on each cell.
 */
function isTexture(frame: Frame): boolean {
  if (typeof frame === 'string') return false;
  const edge = [frame[0], ...frame.map((row) => row[0] + row.at(-1)), frame.at(-1)].join('');
  return edge.replaceAll(NO_PIXEL, '').length > edge.length * 0.6;
}

/** The paths that paint the walls of an area, as if there were floor all round it. */
export function paint(
  area: Area,
  isWallAt: (x: number, y: number) => boolean,
  coats: readonly Coat[],
): SVGElement[] {
  const isThick = (x: number, y: number): boolean =>
    isWallAt(x, y) && isWallAt(x + 1, y) && isWallAt(x, y + 1) && isWallAt(x + 1, y + 1);
  const cores = (): Loop[] =>
    traceLoops({ ...area, width: area.width - 1, height: area.height - 1 }, isThick).map((loop) =>
      loop.map((turn) => ({ ...turn, x: turn.x + UNITS / 2, y: turn.y + UNITS / 2 })),
    );
  const plan = { edges: traceLoops(area, isWallAt), cores: once(cores) };
  return coats.map(([name, shape, pattern]) =>
    svg('path', {
      class: name,
      d: shape(plan),
      ...(pattern && { fill: `url(#${pattern.id})` }),
    }),
  );
}
