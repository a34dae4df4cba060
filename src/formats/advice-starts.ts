// Says wherever a character or the fruit starts on a cell that the designer didn't mark.
import { placeOf } from '../maze/obstacles';
import { type Problem, problem } from '../maze/problem';
import { FRUIT, GHOST, PACMAN } from '../maze/tiles';
import { FLOOR, SOLID } from '../maze/zones';
import type { Survey } from './advice-survey';

export function startAdvice(survey: Survey): Problem[] {
  const { grid, zones, starts, goals, hasListedGhosts, inReach } = survey;
  const place = (cell: number): string => placeOf(grid, cell);
  const note = (code: string, message: string, cell: number): Problem =>
    problem('note', code, message, grid.pointOf(cell));

  const shutIn = (marked: readonly number[], used: readonly number[]): Problem[] =>
    marked.flatMap((cell, index) => {
      if (zones[cell] !== SOLID) return [];
      const message = `This ghost is shut in, so it starts at ${place(used[index])}. Give it a door (-), or move the ${grid.symbols[cell]}.`;
      return problem('warning', 'shut-in-ghost', message, grid.pointOf(cell));
    });
  const advice = [
    ...(hasListedGhosts ? shutIn(grid.cellsWith(GHOST), starts.ghosts) : []),
    ...(starts.cast.length > 0 ? shutIn(grid.castCells, starts.cast) : []),
  ];
  if (grid.cellsWith(PACMAN).length === 0) {
    const message = 'There is no P, so the player starts here. Add a P to choose the cell.';
    advice.push(note('chosen-player', message, starts.pacman));
  }
  if (hasListedGhosts && grid.cellsWith(GHOST).length === 0) {
    const [first, ...others] = starts.ghosts;
    const also = others.length > 0 ? ` and at ${others.map(place).join('; ')}` : '';
    const message = `There is no G, so ghosts start here${also}. Add a G to choose the cell.`;
    advice.push(note('chosen-ghosts', message, first));
  }

  const fruits = grid.cellsWith(FRUIT);
  if (fruits.length === 0) {
    const message = 'There is no F, so any fruit appears here. Add an F to choose the cell.';
    // Fruit is beside the point in a level that has a goal of its own.
    if (goals.every((goal) => goal === 'dots')) {
      advice.push(note('chosen-fruit', message, starts.fruit));
    }
  } else if (zones[fruits[0]] !== FLOOR || (grid.legend && !inReach().has(fruits[0]))) {
    const message = `The player can't reach this F, so fruit appears at ${place(starts.fruit)}. Move the F into a corridor.`;
    if (starts.fruit !== fruits[0]) advice.push(note('unreachable-fruit', message, fruits[0]));
  }
  if (fruits.length > 1) {
    advice.push(note('spare-fruit', 'Only the first F is used. Keep only one.', fruits[1]));
  }
  return advice;
}
