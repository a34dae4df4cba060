import { meanBy } from 'lodash-es';
import { type Cells, countValues } from '../raw-map';

const BITS = [1, 2, 4, 8];
const MIN_KINDS = 5;

/** Whether each number's bits say which of its cell's four sides have a wall. */
export function holdsEdgeMasks(cells: Cells): boolean {
  const values = [...countValues(cells).keys()];
  if (values.length < MIN_KINDS || !values.every((value) => /^\d{1,3}$/.test(value))) return false;
  const masks = cells.map((row) => row.map(Number));
  // Some games set a bit for each way out instead. Numbers for wall pictures look similar, but
  // their floor is 0.
  const mayBeExits = meanBy(masks.flat(), (mask) => Number(mask % 16 === 0)) < 0.2;
  return (
    isFenced(masks) ||
    (mayBeExits && isFenced(masks.map((row) => row.map((mask) => ~mask))) && sidesAgree(masks))
  );
}

/** Whether each side of the map has a bit of its own along nearly all of it, corners included. */
function isFenced(masks: number[][]): boolean {
  const sides = [
    masks[0],
    masks[masks.length - 1],
    masks.map((row) => row[0]),
    masks.map((row) => row[row.length - 1]),
  ];
  const share = (side: number[], bit: number): number =>
    meanBy(side, (mask) => Number((mask & bit) !== 0));
  const bits = sides.map((side) => {
    const fitting = BITS.filter(
      (bit) => side[0] & side[side.length - 1] & bit && share(side, bit) >= 0.8,
    );
    return fitting.length === 1 ? fitting[0] : 0;
  });
  return bits.reduce((all, bit) => all | bit) === 15;
}

function sidesAgree(masks: number[][]): boolean {
  const pairs = masks.flatMap((row) => row.slice(1).map((mask, x) => [row[x], mask]));
  const agreement = (right: number, left: number): number =>
    meanBy(pairs, ([a, b]) => Number(!(a & right) === !(b & left)));
  return BITS.some((right) => BITS.some((left) => left !== right && agreement(right, left) > 0.95));
}
