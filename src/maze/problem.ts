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
}

const SLIPS = ['bad-json', 'bad-source'];

export function problem(severity: Severity, code: string, message: string, at?: Point): Problem {
  return { severity, code, ...(at && { row: at.y + 1, column: at.x + 1 }), message };
}

export function isError({ severity }: Problem): boolean {
  return severity === 'error';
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
  return problems.length > most ? [...lines, `And ${problems.length - most} more.`] : lines;
}
