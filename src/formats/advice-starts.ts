import type { Grid } from '../maze/grid';
import { type Problem, problem } from '../maze/problem';
import { findStarts } from '../maze/starts';
import { FRUIT, GHOST, PLAYER } from '../maze/symbols';
import { FLOOR, SOLID } from '../maze/zones';

/** Says wherever a character or the fruit starts on a cell that the designer didn't mark. */
export function startAdvice(grid: Grid, zones: Uint8Array): Problem[] {
  const starts = findStarts(grid, zones);
  const place = (cell: number): string => {
    const { x, y } = grid.pointOf(cell);
    return `row ${y + 1}, column ${x + 1}`;
  };
  const note = (code: string, message: string, cell: number): Problem =>
    problem('note', code, message, grid.pointOf(cell));

  const advice = grid.cellsWith(GHOST).flatMap((cell, index) => {
    if (zones[cell] !== SOLID) return [];
    const message = `This ghost is shut in, so it starts at ${place(starts.ghosts[index])}. Give it a door (-), or move the G.`;
    return [problem('warning', 'shut-in-ghost', message, grid.pointOf(cell))];
  });
  if (grid.cellsWith(PLAYER).length === 0) {
    const message = 'There is no P, so the player starts here. Add a P to choose the cell.';
    advice.push(note('chosen-player', message, starts.pacman));
  }
  if (grid.cellsWith(GHOST).length === 0) {
    const [first, ...others] = starts.ghosts;
    const also = others.length > 0 ? ` and at ${others.map(place).join('; ')}` : '';
    const message = `There is no G, so ghosts start here${also}. Add a G to choose the cell.`;
    advice.push(note('chosen-ghosts', message, first));
  }

  const fruits = grid.cellsWith(FRUIT);
  if (fruits.length === 0) {
    const message = 'There is no F, so any fruit appears here. Add an F to choose the cell.';
    advice.push(note('chosen-fruit', message, starts.fruit));
  } else if (zones[fruits[0]] !== FLOOR) {
    const message = `The player can't reach this F, so fruit appears at ${place(starts.fruit)}. Move the F into a corridor.`;
    advice.push(note('unreachable-fruit', message, fruits[0]));
  }
  if (fruits.length > 1) {
    advice.push(note('spare-fruit', 'Only the first F is used. Keep only one.', fruits[1]));
  }
  return advice;
}
