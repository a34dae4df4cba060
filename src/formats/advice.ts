// The warnings and notes that need only a map and its settings, and so are given beside errors too.
import type { Level } from '../engine/level';
import { Grid } from '../maze/grid';
import { MOST_OF_A_KIND, type Problem } from '../maze/problem';
import type { MapReading } from '../maze/read-map';
import { shiftsRow } from '../maze/rows';
import { findStarts, plainCells } from '../maze/starts';
import { findZones, FLOOR } from '../maze/zones';
import { ghostAdvice } from './advice-ghosts';
import { goalAdvice } from './advice-goals';
import { shapeAdvice } from './advice-shape';
import { startAdvice } from './advice-starts';
import { surveyOf } from './advice-survey';
import { noWayBack } from './no-way-back';

/**
 * The warnings and notes for a map, given what `readMap` found and the level's settings. A map
 * with errors gets them too, except those that an error may have caused.
 */
export function adviceFor(
  { rows, maze, problems: found }: MapReading,
  level: Omit<Level, 'map'>,
): Problem[] {
  if (rows.length === 0 || found.length > MOST_OF_A_KIND) return [];
  const grid = maze ?? new Grid(rows, level.legend);
  const zones = maze?.zones ?? findZones(grid);
  if (plainCells(grid, zones, FLOOR).length === 0) return [];
  const survey = surveyOf(grid, zones, maze?.starts ?? findStarts(grid, zones), level);

  const placesOf = (code: string): Problem[] => found.filter((error) => error.code === code);
  const shiftedRows = new Set(found.filter(shiftsRow).map(({ row }) => row));
  const unknownCells = new Set(placesOf('unknown-symbol').map((at) => `${at.row},${at.column}`));
  const isInDoubt = ({ row = 0, column = 0 }: Problem): boolean =>
    [row - 1, row, row + 1].some(
      (y) => shiftedRows.has(y) || [-1, 0, 1].some((x) => unknownCells.has(`${y},${column + x}`)),
    );
  // A shifted row can open or seal anything, and a mistyped cell may be the missing P.
  const placed = shiftedRows.size > 0 ? [] : [...startAdvice(survey), ...goalAdvice(survey)];
  const isGuess = (advice: Problem): boolean =>
    advice.code.startsWith('chosen-') && unknownCells.size > 0;
  return [
    ...shapeAdvice(survey).filter((advice) => !isInDoubt(advice)),
    ...placed.filter((advice) => !isGuess(advice)),
    ...(maze ? noWayBack(maze, survey.isScoreAttack ? ['dots'] : survey.goals) : []),
    ...ghostAdvice(survey, maze),
  ];
}
