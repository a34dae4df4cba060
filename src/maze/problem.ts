import { countBy, sumBy } from 'lodash-es';
import type { Point } from './point';

export type Severity = 'error' | 'warning' | 'note';

/** The keys that lead to a value inside a level or a pack, as in `['ghosts', 0, 'speed']`. */
export type Path = readonly (string | number)[];

/** Something to tell a level's designer. Rows and columns count the map's cells from 1. */
export interface Problem {
  severity: Severity;
  code: string;
  /** In a pack, the level that has the problem, counted from 1. */
  level?: number;
  /** The line of the text that has the error, counted from 1. */
  line?: number;
  /** The setting that is wrong. The path starts in its level, or else in the pack. */
  path?: Path;
  row?: number;
  column?: number;
  message: string;
  /** How many more problems with this code follow this one, and are left out of the list. */
  unlisted?: number;
}

/** A level lists at most this many problems with the same code. */
export const MOST_OF_A_KIND = 500;

const SLIPS = ['bad-json', 'bad-source'];

export function problem(severity: Severity, code: string, message: string, at?: Point): Problem {
  return { severity, code, ...(at && { row: at.y + 1, column: at.x + 1 }), message };
}

export function isError({ severity }: Problem): boolean {
  return severity === 'error';
}

/** Keeps the first problems with each code. The last that it keeps counts the others. */
export function withoutExcess(problems: readonly Problem[]): Problem[] {
  const totals = countBy(problems, 'code');
  const left = { ...totals };
  return problems.flatMap((found) => {
    const unlisted = --left[found.code];
    const place = totals[found.code] - unlisted;
    if (place > MOST_OF_A_KIND) return [];
    if (place < MOST_OF_A_KIND || unlisted === 0) return found;
    return {
      ...found,
      message: `${found.message} The list leaves out ${unlisted} more like this.`,
      unlisted,
    };
  });
}

/** How many problems there are, with those that the list leaves out. */
export function countProblems(problems: readonly Problem[]): number {
  return sumBy(problems, ({ unlisted = 0 }) => 1 + unlisted);
}

/** A problem in words, with its place. */
export function describeProblem({ code, line, row, column, message }: Problem): string {
  // A slip's message names its line already, and a drawn map's rows may be its lines.
  const saysLine = line !== undefined && line !== row && !SLIPS.includes(code);
  if (row === undefined) return saysLine ? `Line ${line}: ${message}` : message;
  const cell = column === undefined ? `Row ${row}` : `Row ${row}, column ${column}`;
  return saysLine ? `${cell} (line ${line}): ${message}` : `${cell}: ${message}`;
}

/** Why a level that has errors can't be played, in one sentence. */
export function describeFirstError(problems: readonly Problem[]): string {
  return describeProblem(problems.filter(isError)[0]);
}

/** A line for each of the first problems, and one that counts the rest. */
export function describeProblems(problems: readonly Problem[], most: number): string[] {
  const lines = problems.slice(0, most).map(describeProblem);
  return problems.length > most ? [...lines, `And ${countProblems(problems) - most} more.`] : lines;
}
