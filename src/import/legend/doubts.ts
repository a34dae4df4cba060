// Judges how a maze was read, and turns each doubt into a question. All questions come from this
// file.
import { countBy, partition, sumBy, uniqBy } from 'lodash-es';
import { BLANK, FEW, OFF_MAP, type Part } from '../raw-map';
import { type CellRole, isFood, nameOf, type Question } from '../roles';
import type { Floor } from './floor';
import { type Interpretation, mostCells, type Row } from './interpret';
import { fits } from './parts';
import { usualRole } from './role-hints';
import { liesAsEnergizers } from './role-scores';
import { shareOf } from './value-grid';

interface Reading extends Interpretation {
  readonly floor: Floor;
  /** The questions so far. */
  readonly questions: Question[];
}

/** Two floors whose scores are closer than this could each be the right one. */
const FLOOR_TIE = { least: 3, perCell: 0.02 };
/** The least share of the dots that must be reachable, in a maze with bare floor and in one without. */
const LEAST_REACHED = { besideBareFloor: 0.85, alone: 0.4 };
/** The least share of the floor that has dots on it. */
const LEAST_DOTS = 1 / 8;

/**
 * Gives the questions to ask. `spare` are the parts that were left out. `isDoubtful` means that the
 * map may be no maze at all.
 */
export function findDoubts(read: Interpretation, spare: Part[], isDoubtful: boolean): Question[] {
  const { grid, rows, given, known, floor } = read;
  const wall = rows.find(({ role }) => role === 'wall') ?? rows[0];
  const tie = Math.max(FLOOR_TIE.least, grid.kinds.length * FLOOR_TIE.perCell);
  const isUnclear = isDoubtful || !floor?.isOpen.includes(false) || floor.score - floor.rival < tie;
  if (isUnclear && !known.has(wall.value) && !given.has(rows[floor?.main ?? 0].value)) {
    return [ask(wall, 'could be wall or floor, if this grid is a maze at all', 'wall', 'dot')];
  }
  if (!floor) return [];

  const questions: Question[] = [];
  const reading = { ...read, floor, questions };
  for (const row of rows.filter(({ value }) => !given.has(value))) {
    const question = doubtDots(reading, row) ?? doubtRole(reading, row);
    if (question) questions.push(question);
  }
  // Parts that fit go first, since their answers may give what the others seem to lack.
  const isOpen = (cell: number): boolean => floor.isOpen[grid.kinds[cell]];
  const [fitting, misfits] = partition(spare, ({ placements }) => fits(placements[0], isOpen));
  for (const part of fitting) questions.push(...doubtSpare(reading, part));
  for (const part of misfits) questions.push(...doubtMisfit(reading, part));
  return uniqBy(questions, 'value');
}

function ask({ value, cells }: Omit<Row, 'role'>, why: string, ...roles: CellRole[]): Question {
  const answers = [...new Set(roles)].map((role) => ({ [value]: role }));
  return { value, reason: `${nameOf(value)} ${why}.`, cells, answers };
}

/** Whether the maze has a role already, or will have it if the questions so far get their first answers. */
function has({ rows, questions }: Reading, wanted: CellRole): boolean {
  const answers = Object.assign({}, ...questions.map((question) => question.answers[0]));
  const roles = { ...Object.fromEntries(rows.map(({ value, role }) => [value, role])), ...answers };
  return Object.values(roles).includes(wanted);
}

/** The role to suggest for some cells that nothing explains. */
function likelyRole(reading: Reading, cells: readonly number[]): CellRole {
  const pairs = reading.rows.filter((row) => row.cells.length === 2 && row.role !== 'wall');
  const isInCorner = reading.grid.placeOf(cells[0]).every((share) => Math.abs(share - 0.5) > 0.15);
  if (cells.length > FEW) return 'dot';
  if (cells.length === 2 && pairs.length > 1) return 'teleporter';
  if (!has(reading, 'energizer') && (cells.length > 1 || isInCorner)) return 'energizer';
  if (cells.length === 2) return 'teleporter';
  return cells.length === 1 && !has(reading, 'player') ? 'player' : 'ghost';
}

/** Asks about the dots if they are very few, or walled off, or only just likelier than another value. */
function doubtDots(reading: Reading, row: Row): Question | undefined {
  const { floor, rows, given, usual, otherDots } = reading;
  const reached = ({ cells }: Row): number => sumBy(cells, (cell) => floor.isFloor[cell]);
  const dots = rows.filter(({ role }) => role === 'dot');
  if (row !== dots[0] || dots.some(({ value }) => given.has(value))) return undefined;
  const bare = rows.find((other) => other.role === 'empty' && reached(other) > FEW);
  const isFew = sumBy(dots, reached) < floor.floor.length * LEAST_DOTS && !usual.has(row.value);
  const other = otherDots ?? (isFew ? bare?.value : undefined);
  if (other !== undefined && !given.has(other)) {
    const why = `puts dots on ${reached(row)} of the floor's ${floor.floor.length} cells, and ${nameOf(other)} could be the dots instead`;
    const question = ask(row, why, 'dot');
    const swapped = { [other]: 'dot', [row.value]: isFew ? 'energizer' : 'empty' } as const;
    return { ...question, answers: question.answers.toSpliced(isFew ? 0 : 1, 0, swapped) };
  }
  const cells = row.cells.filter((cell) => !floor.isFloor[cell]);
  const least = LEAST_REACHED[bare ? 'besideBareFloor' : 'alone'];
  if (reached(row) + FEW >= row.cells.length * least) return undefined;
  return ask(
    { ...row, cells },
    `is read as dots, but ${cells.length} are walled off`,
    'dot',
    'empty',
  );
}

function doubtRole(reading: Reading, row: Row): Question | undefined {
  const { grid, floor, rows, known, stated, laid } = reading;
  const { value, cells, role } = row;
  const said = stated.get(value);
  const isMarker = /dot|ghost|fruit|player/.test(role) && !/dot|ghost/.test(usualRole(value) ?? '');
  if (isMarker && !has(reading, 'energizer') && liesAsEnergizers(grid, floor, cells)) {
    return ask(row, `is read as ${role}, but lies as energizers do`, role, 'energizer');
  }
  if (known.has(value) || value === BLANK) return undefined;
  if (said && said !== role && !(role === 'empty' && /tunnel|teleporter/.test(said))) {
    return ask(row, `is named as ${said}, but lies as ${role} would`, role, said);
  }
  if (role !== 'wall' && laid.slice(1).some(({ name }) => name === value)) {
    return ask(row, "is a list whose name doesn't say what it holds", role, 'ignored');
  }
  if (fitsItsRole(reading, row)) return undefined;

  const others = {
    ...reading,
    rows: rows.map((one) => (one === row ? { ...one, role: 'empty' as const } : one)),
  };
  const why = `is read as ${role}, but ${cells.length > FEW ? 'lies as dots do' : 'is rare, and may be something else'}`;
  const isInWall = cells.every((cell) => grid.isOnEdge(cell));
  const likely = isInWall ? 'wall' : likelyRole(others, cells);
  const question = ask(row, why, likely, role, 'empty', 'wall');
  // An answer that adds dots must name the guessed dots too. Otherwise those would become bare
  // floor.
  const dots = rows.find((one) => one.role === 'dot' && !usualRole(one.value));
  if (dots && role === 'empty' && cells.length > FEW) question.answers[0][dots.value] = 'dot';
  const layer = laid.slice(1).find(({ tiles }) => tiles?.includes(value));
  return layer
    ? { ...question, answers: [...question.answers, { [layer.name]: 'ignored' }] }
    : question;
}

/** Whether the cells of a value lie as those of its guessed role usually do. */
function fitsItsRole(reading: Reading, { value, cells, role }: Row): boolean {
  const { grid, floor, legend, rows } = reading;
  const isOpen = (cell: number): boolean => floor.isOpen[grid.kinds[cell]];
  const isOnEdge = (cell: number): boolean => grid.isOnEdge(cell);
  const isPillar = (cell: number): boolean => grid.around(cell).every(isOpen);
  const isUsual = usualRole(value) === role;
  const singles = rows.filter((row) => row.cells.length === 1 && row.role !== 'wall');
  const [up, left, down, right] = grid.around(cells[0]).map(isOpen);
  const isWallCorner =
    !floor.hasPlainWalls && floor.isRoomy[cells[0]] && up !== down && left !== right;
  const isAmongDots = (cell: number): boolean => {
    const beside = grid.around(cell).filter((next) => grid.valueAt(next) !== value);
    const { dot = 0, empty = 0 } = countBy(beside, (next) => legend.get(grid.valueAt(next)));
    return dot > empty && floor.isFloor[cell] === 1;
  };
  switch (role) {
    case 'wall':
      if (cells.length > 3 * FEW) return shareOf(cells, isPillar) < 0.1 || cells.some(isOnEdge);
      // The house's own walls count as open here, because they were first read as floor that shuts
      // the house in.
      return isUsual || cells.length > FEW || !floor.hasPlainWalls || isOpen(cells[0]);
    case 'energizer':
      return cells.length > 2 || (isUsual && (cells.length > 1 || singles.length <= 3));
    case 'player': {
      const isInMiddle = Math.abs(grid.placeOf(cells[0])[0] - 0.5) <= 0.1 && value !== 'p';
      const isInWall = isWallCorner || (isOnEdge(cells[0]) && !(up && down) && !(left && right));
      return isUsual || (!isInWall && (isInMiddle || has(reading, 'energizer')));
    }
    case 'empty':
      if (cells.length === 2 && cells.every(isOnEdge)) return true;
      if (cells.length <= FEW && value !== rows.find((row) => row.role === role)?.value) {
        return false;
      }
      return shareOf(cells, isAmongDots) < 0.8;
    default:
      return (
        role !== 'ghost' || floor.hasPlainWalls || (!isWallCorner && (up || left || down || right))
      );
  }
}

function askOfPart(
  { name, kind, placements }: Part,
  why: string,
  ...roles: CellRole[]
): Question[] {
  const question = ask({ value: name, cells: placements[0] }, why, ...roles);
  return [{ ...question, reason: `The ${kind} "${name}" ${why}.` }];
}

/** Asks about an unused part that is off the floor, if its name gives a role that the maze lacks. */
function doubtMisfit(reading: Reading, part: Part): Question[] {
  const { role = 'ignored', placements } = part;
  const isMissed =
    role === 'wall'
      ? ![...reading.known.values()].includes(role)
      : isFood(role) && !has(reading, role);
  if (!isMissed) return [];
  const why = `is named as ${role}, but can't be placed, so it must be painted in the editor`;
  return role === 'wall' && !placements[0].includes(OFF_MAP)
    ? askOfPart(part, "isn't used", role, 'ignored')
    : askOfPart(part, why, 'ignored');
}

/** Asks about an unused part that fits the floor. */
function doubtSpare(reading: Reading, part: Part): Question[] {
  const { grid, floor, rows, known } = reading;
  const [role, cells] = [part.role, part.placements[0]];
  // There is no need to ask about a part that only repeats what the grid says.
  const under = rows[grid.kinds[cells[0]] ?? 0];
  const isOnOneValue = cells.every((cell) => grid.valueAt(cell) === under.value);
  const isRepeat = under.role === role && under.cells.length === cells.length;
  const isStated = known.has(under.value) && !/dot|empty/.test(under.role);
  if (isOnOneValue && (isRepeat || isStated)) return [];
  const open = cells.filter((cell) => floor.isOpen[grid.kinds[cell]]);
  const why =
    open.length < cells.length
      ? `has ${open.length} of its ${cells.length} places on the floor, but isn't used`
      : `lies on ${cells.length} of the floor's cells, but isn't used`;
  const isFewDots = role === 'dot' && cells.length <= FEW;
  const isBelieved = role && !isFewDots && cells.length <= mostCells(role, grid.kinds.length);
  const roles: CellRole[] = [isBelieved ? role : likelyRole(reading, open), 'ignored'];
  return askOfPart(
    part,
    why,
    ...(role || isOnOneValue || cells.length <= FEW ? roles : roles.reverse()),
  );
}
