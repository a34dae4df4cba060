import { groupBy, partition, upperFirst } from 'lodash-es';
import { type LevelReading, refusal } from '../formats/level';
import { counted } from '../formats/plural';
import { asPackReading, levelLabel, type PackReading } from '../formats/pack';
import { replaceUnprintable } from '../formats/printable';
import { checkOf, levelCheckOf } from '../import/check';
import { countProblems, describeProblem, isError, type Problem } from '../maze/problem';
import { BAD_INPUT, Failure } from './failure';
import { printLines } from './io';
import { type ReadFlags, readLevelFile } from './level-file';

const MAX_SHOWN_OF_A_KIND = 10;

export async function check(file: string, flags: ReadFlags & { json?: boolean }): Promise<void> {
  const reading = await readLevelFile(file, flags).catch((error: unknown) => {
    // A script that asked for JSON gets it, even when the file can't be opened.
    if (!flags.json || !(error instanceof Failure) || error.status !== BAD_INPUT) throw error;
    return asPackReading(refusal('unreadable', error.message));
  });
  const result = checkOf(reading);
  if (flags.json) await printLines([JSON.stringify(result)]);
  else await printLines(reading.lone ? describeLevel(reading.lone) : describePack(reading));
  if (!result.ok) process.exitCode = BAD_INPUT;
}

function* describePack({ pack, levels, problems }: PackReading): Generator<string> {
  for (const [index, level] of levels.entries()) {
    yield* [upperFirst(levelLabel(level.settings ?? {}, index)), ...describeLevel(level), ''];
  }
  for (const found of problems) {
    const isShownAbove = found.level !== undefined && isError(found);
    if (!isShownAbove) yield `${found.severity}: ${describeProblem(found)}`;
  }
  const errors = problems.filter(isError);
  if (!pack) yield `The pack is not playable: ${counted(countProblems(errors), 'error')}.`;
  else if (errors.length > 0) {
    yield `The pack can't be won: ${counted(countProblems(errors), 'error')}.`;
  } else yield `The pack is playable: ${counted(levels.length, 'level')}.`;
}

/** Gives the lines to print: the maze with a pointer at each problem, then the problems, then the verdict. */
function* describeLevel(reading: LevelReading): Generator<string> {
  const { ok, width, height, dots, energizers, map, problems } = levelCheckOf(reading);
  const [errors, others] = partition(problems, isError);
  const kinds = Object.values(groupBy([...errors, ...others], 'code'));
  const shown = kinds.flatMap((kind) => kind.slice(0, MAX_SHOWN_OF_A_KIND));
  for (const [y, row] of map.entries()) {
    // An escape would push the row's later cells away from their pointers.
    yield `${String(y + 1).padStart(3)} | ${replaceUnprintable(row, () => '\ufffd')}`;
    const here = shown.filter((found) => found.row === y + 1 && found.severity !== 'note');
    if (here.length > 0) yield `    | ${pointers(here, width)}`;
  }
  if (map.length > 0) yield '';
  for (const kind of kinds) {
    for (const found of kind.slice(0, MAX_SHOWN_OF_A_KIND)) {
      yield `${found.severity}: ${describeProblem(found)}`;
    }
    const more = countProblems(kind) - MAX_SHOWN_OF_A_KIND;
    if (more > 0) yield `${kind[0].severity}: And ${more} more like that.`;
  }
  const size = `${width} × ${height}, ${counted(dots, 'dot')}, ${counted(energizers, 'energizer')}`;
  if (ok) yield `Playable: ${size}.`;
  else if (errors.length === 0) yield "Not playable until the pack's own settings are mended.";
  else if (reading.level) yield `It can't be won: ${counted(countProblems(errors), 'error')}.`;
  else yield `Not playable: ${counted(countProblems(errors), 'error')}.`;
}

/** Gives a line with a caret under each problem's cell, followed by the problems' codes. */
function pointers(problems: readonly Problem[], width: number): string {
  const columns = new Set(problems.map(({ column = 1 }) => column));
  const carets = Array.from({ length: width + 1 }, (_, x) => (columns.has(x + 1) ? '^' : ' '));
  return `${carets.join('')} ${[...new Set(problems.map(({ code }) => code))].join(', ')}`;
}
