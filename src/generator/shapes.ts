import { uniqBy } from 'lodash-es';
import type { Point } from '../maze/point';

export interface Shape {
  /** How often it is picked, beside the other shapes that fit. */
  readonly weight: number;
  /** Every way to turn and flip it, each with every one of its blocks in turn at (0, 0). */
  readonly placings: readonly (readonly Point[])[];
}

/** No shape can enclose a block, so the corridors around them all join up. */
export const SHAPES: readonly Shape[] = [
  shape(8, '###', ' # '),
  shape(3, '###', ' # ', ' # '),
  shape(6, ' # ', '###', ' # '),
  shape(5, '##', '# '),
  shape(4, '###', '#  '),
  shape(1, '## ', ' ##'),
  shape(2, '###'),
  shape(2, '##'),
];

function shape(weight: number, ...drawing: string[]): Shape {
  const blocks = drawing.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])),
  );
  const poses = [blocks, blocks.map(({ x, y }) => ({ x: y, y: x }))]
    .flatMap((pose) => [pose, pose.map(({ x, y }) => ({ x: -x, y }))])
    .flatMap((pose) => [pose, pose.map(({ x, y }) => ({ x, y: -y }))]);
  const placings = poses.flatMap((pose) =>
    pose.map((anchor) => pose.map(({ x, y }) => ({ x: x - anchor.x, y: y - anchor.y }))),
  );
  const key = (placing: Point[]): string => String(placing.map(({ x, y }) => [x, y]).sort());
  return { weight, placings: uniqBy(placings, key) };
}
