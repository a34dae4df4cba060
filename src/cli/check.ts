import { groupBy, partition } from 'lodash-es';
import { describeProblem, isError, type Problem } from '../maze/problem';
import { DOT, ENERGIZER, WALL } from '../maze/symbols';
import type { LevelReading } from '../formats/level';
import { BAD_INPUT, Failure } from './failure';
import { READ_HELP, READ_OPTIONS, readLevelFile } from './level-file';
import { parseOptions, wrongUsage } from './options';
import { printLines } from './output';

export const HELP = `Usage: gridchomp check FILE [OPTIONS]

Reads a level, draws its maze and points at each problem. Exits 1 if it can't be played.
FILE may be text, source code, JSON, CSV, a .lay file or a Tiled map; - is standard input.

  --json        Print one JSON object instead
${READ_HELP}`;

const MAX_SHOWN_OF_A_KIND = 10;

export async function run(args: string[]): Promise<void> {
  const { values, files } = parseOptions(args, { json: 'boolean', ...READ_OPTIONS }, 1);
  if (files.length === 0) throw wrongUsage('Name the level to check, or - for standard input.');
  const reading = await readLevelFile(files[0], values).catch((error: unknown): LevelReading => {
    // A script that asked for JSON gets it, even when the file can't be opened.
    if (!values.json || !(error instanceof Failure) || error.status !== BAD_INPUT) throw error;
    const problems: Problem[] = [{ severity: 'error', code: 'unreadable', message: error.message }];
    return { level: null, rows: [], problems };
  });
  const report = reportOf(reading);
  await printLines(values.json ? [JSON.stringify(report)] : forPeople(report));
  if (!report.ok) process.exitCode = BAD_INPUT;
}

interface Report {
  ok: boolean;
  width: number;
  height: number;
  walls: number;
  dots: number;
  energizers: number;
  map: string[];
  problems: Problem[];
}

function reportOf({ level, rows, problems }: LevelReading): Report {
  const count = (symbol: string): number => rows.join('').split(symbol).length - 1;
  return {
    ok: level !== null,
    width: rows[0]?.length ?? 0,
    height: rows.length,
    walls: count(WALL),
    dots: count(DOT),
    energizers: count(ENERGIZER),
    map: rows,
    problems,
  };
}

function* forPeople({
  ok,
  width,
  height,
  dots,
  energizers,
  map,
  problems,
}: Report): Generator<string> {
  const [errors, others] = partition(problems, isError);
  const kinds = Object.values(groupBy([...errors, ...others], 'code'));
  const shown = kinds.flatMap((kind) => kind.slice(0, MAX_SHOWN_OF_A_KIND));
  for (const [y, row] of map.entries()) {
    yield `${String(y + 1).padStart(3)} | ${row}`;
    const here = shown.filter((found) => found.row === y + 1 && found.severity !== 'note');
    if (here.length > 0) yield `    | ${pointers(here, width)}`;
  }
  if (map.length > 0) yield '';
  for (const kind of kinds) {
    for (const found of kind.slice(0, MAX_SHOWN_OF_A_KIND)) {
      yield `${found.severity}: ${describeProblem(found)}`;
    }
    const more = kind.length - MAX_SHOWN_OF_A_KIND;
    if (more > 0) yield `${kind[0].severity}: And ${more} more like that.`;
  }
  const size = `${width} × ${height}, ${counted(dots, 'dot')}, ${counted(energizers, 'energizer')}`;
  yield ok ? `Playable: ${size}.` : `Not playable: ${counted(errors.length, 'error')}.`;
}

/** A caret under each problem's cell, and then their kinds. */
function pointers(problems: readonly Problem[], width: number): string {
  const columns = new Set(problems.map(({ column = 1 }) => column));
  const carets = Array.from({ length: width + 1 }, (_, x) => (columns.has(x + 1) ? '^' : ' '));
  return `${carets.join('')} ${[...new Set(problems.map(({ code }) => code))].join(', ')}`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
