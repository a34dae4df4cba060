// The patterns that fill walls. All but a picture's are light and shade over the walls' own colour.
import { groupBy, once, range, uniqueId } from 'lodash-es';
import type { Frame, PixelColors } from '../../maze/picture';
import { svgUrl } from '../art/image';
import { svg } from '../dom';
import { noise, UNITS } from './contour';

/** Bricks and leaves repeat after this many units. */
const REPEAT = 4 * UNITS;
/** A thin wall is one brick wide and two high, so every wall ends on a joint or half-way between two. */
const BRICK = { width: UNITS / 2, height: UNITS / 4 };
const LEAF_SPACING = UNITS / 5;

/** A part of a pattern: its class, and its path. */
type Mark = readonly [name: string, path: string];

/** Each call gives a new pattern, with an id of its own. */
export const bricks = shading(brickMarks);
export const leaves = shading(leafMarks);

function brickMarks(): Mark[] {
  const { width, height } = BRICK;
  return range(0, REPEAT + 1, height).flatMap((y) =>
    range(y % (2 * height) ? -width / 2 : 0, REPEAT + 1, width).flatMap((x): Mark[] => {
      const tone = Math.floor(noise((x + REPEAT) % REPEAT, y % REPEAT) * 6);
      return [
        [`brick tone-${tone}`, `M${x} ${y}h${width}v${height}H${x}z`],
        ['brick-shine', `M${x} ${y}h${width}v8H${x}z`],
        ['mortar', `M${x} ${y + height}V${y}h${width}`],
      ];
    }),
  );
}

function leafMarks(): Mark[] {
  const places = range(-LEAF_SPACING, REPEAT + 2 * LEAF_SPACING, LEAF_SPACING);
  return places.flatMap((row) =>
    places.flatMap((column): Mark[] => {
      const chance = (salt: number): number =>
        noise(((column + REPEAT) % REPEAT) + salt, (row + REPEAT) % REPEAT);
      const [x, y] = [column + chance(1) * 18 - 9, row + chance(2) * 18 - 9];
      const [angle, length] = [(chance(3) - 0.5) * 3.6, 24 + chance(4) * 9];
      const [dx, dy] = [Math.sin(angle) * length, Math.cos(angle) * length].map(Math.round);
      const r = Math.round(length * 0.66);
      const leaf = (drop: number): string =>
        `M${Math.round(x - dx / 2)} ${Math.round(y - dy / 2 + drop)}a${r} ${r} 0 0 1 ${dx} ${dy}a${r} ${r} 0 0 1 ${-dx} ${-dy}z`;
      return [
        ['hedge-gap', leaf(6)],
        [`hedge-leaf tone-${Math.floor(chance(5) ** 1.5 * 4)}`, leaf(0)],
      ];
    }),
  );
}

/** Makes patterns with one path for each class, painted in the order of their names. */
function shading(findMarks: () => Mark[]): () => SVGElement {
  const paint = once(() => {
    const groups = groupBy(findMarks(), ([name]) => name);
    const paths = Object.keys(groups)
      .sort()
      .map((name) => svg('path', { class: name, d: groups[name].map(([, d]) => d).join('') }));
    return svg('g', {}, svg('rect', { width: REPEAT, height: REPEAT }), ...paths);
  });
  return () => pattern(REPEAT, REPEAT, paint().cloneNode(true));
}

/** A picture on each cell. With `isSeamless`, one that isn't square repeats with no gaps. */
export function pictureTiles(frame: Frame, palette?: PixelColors, isSeamless = false): SVGElement {
  const [across, down] = isSeamless ? [frame[0].length, frame.length] : [1, 1];
  const [width, height] = [across, down].map((side) => (side * UNITS) / Math.max(across, down));
  return pattern(width, height, pictureAt(frame, palette, width / 2, height / 2, UNITS));
}

/** A picture round a centre, for use inside an SVG. */
export function pictureAt(
  frame: Frame,
  palette: PixelColors | undefined,
  x: number,
  y: number,
  size: number,
): SVGElement {
  const href = svgUrl(frame, palette);
  return svg('image', { href, x: x - size / 2, y: y - size / 2, width: size, height: size });
}

export function pattern(width: number, height: number, ...parts: Node[]): SVGElement {
  const id = uniqueId('wall-pattern-');
  return svg('pattern', { id, width, height, patternUnits: 'userSpaceOnUse' }, ...parts);
}
