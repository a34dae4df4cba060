// Turns the maps that were found in a file into levels, with one legend for all of them.
import { groupBy, sortBy, uniqBy } from 'lodash-es';
import { type LevelReading, readLevelObject } from '../formats/level';
import { firstCharacters } from '../formats/characters';
import { MAX_NAME_LENGTH } from '../formats/settings';
import { isError, type Problem, problem } from '../maze/problem';
import { type Translation, translate } from './legend/translate';
import { partsOfLists } from './place-readings';
import { BLANK, type FoundMap, isNearlyOurs, sizeOf, usualWidth } from './raw-map';
import { type CellRole, type Legend, type LegendRow, nameOf, type Question } from './roles';

export interface ImportedLevel extends LevelReading, Pick<Translation, 'legend' | 'questions'> {
  /** Where the maze is in its file, as a message says it: "levels, line 40". */
  label?: string;
  /** All of the file's mazes, if this one was picked from several. */
  all?: ImportedLevel[];
}

export function readMazes(
  mazes: readonly FoundMap[],
  settings: object,
  answers: Record<string, CellRole>,
): ImportedLevel[] {
  const given = new Map(Object.entries(answers));
  const shared = new Map<string, CellRole>();
  const translations = new Map<FoundMap, Translation>();
  // The largest maze shows best what the values mean, so the others follow it.
  for (const maze of sortBy(mazes, ({ cells }) => -sizeOf(cells))) {
    const { cells, parts = [], lists = [] } = maze;
    if (maze.problems.some(isError)) continue;
    const beside = partsOfLists(lists, usualWidth(cells), cells.length);
    const all = uniqBy([...parts, ...beside], 'name');
    const translation = translate({ ...maze, parts: all }, given, shared);
    const doubted = translation.questions?.map(({ value }) => value) ?? [];
    for (const { value, role } of translation.legend ?? []) {
      const isSettled = !doubted.includes(value) && role !== 'ignored';
      if (isSettled && !shared.has(value)) shared.set(value, role);
    }
    translations.set(maze, translation);
  }

  const values = [...translations.values()].flatMap(({ legend = [] }) =>
    legend.map((row) => row.value),
  );
  const unknown = [...given.keys()].filter((value) => values.length > 0 && !values.includes(value));
  const message = `The legend names ${unknown.map(nameOf).join(', ')}, which the file doesn't have.`;
  const slips = unknown.length > 0 ? [problem('warning', 'ignored-legend', message)] : [];
  return mazes.map((maze) => {
    const { map = [], legend, questions = [], problems: found = [] } = translations.get(maze) ?? {};
    const isNamed =
      maze.title && mazes.every((other) => other === maze || other.title !== maze.title);
    const named = {
      ...(isNamed && { name: firstCharacters(maze.title, MAX_NAME_LENGTH) }),
      ...settings,
    };
    const asked = questions.map((question) => questionProblem(question, map[0]?.length));
    const notes = [
      ...maze.problems,
      ...slips,
      ...legendNote(legend ?? [], given),
      ...spacingNote(maze),
    ];
    const problems = [...notes, ...(asked.length > 0 ? asked : found)];
    const label = [maze.title ?? maze.name, `line ${maze.line}`].filter(Boolean).join(', ');
    // Further problems in a doubtful or misaligned map would only mislead.
    if (problems.some(isError)) {
      return { level: null, rows: map, problems, settings: named, label, legend, questions };
    }
    const reading = readLevelObject({ ...named, version: 1, map });
    return { ...reading, problems: [...problems, ...reading.problems], label, legend };
  });
}

function questionProblem({ reason, cells, answers }: Question, width?: number): Problem {
  const flags = answers.map((answer) => {
    const pairs = Object.entries(answer)
      .map(([value, role]) => `${value === BLANK ? 'space' : value}=${role}`)
      .join();
    return `--legend ${/^[\w.,=]+$/.test(pairs) ? pairs : `'${pairs.replaceAll("'", "'\\''")}'`}`;
  });
  const message = `${reason} Answer in the editor's picker, or with ${flags.join(' or ')}`;
  const cell = cells.find((one) => one >= 0);
  const at =
    width && cell !== undefined ? { x: cell % width, y: Math.floor(cell / width) } : undefined;
  return problem('error', 'needs-legend', message, at);
}

function legendNote(legend: readonly LegendRow[], given: Legend): Problem[] {
  const assumed = legend.filter(({ value }) => !given.has(value));
  const roles = Object.entries(groupBy(assumed, 'role')).map(
    ([role, rows]) =>
      `${rows.map(({ value, count }) => `${nameOf(value)} (${count})`).join(' ')} = ${role}`,
  );
  const message = `The map is read with ${roles.join(', ')}. If that is wrong, correct it in the editor's picker or with the command's --legend.`;
  return assumed.length > 0 ? [problem('note', 'assumed-legend', message)] : [];
}

/** In our symbols a space is floor, so a drawing that is spaced out is also a maze as it stands. */
function spacingNote({ cells, isSpaced }: FoundMap): Problem[] {
  const message =
    'Every second column is empty, so it is read as a gap between cells. If those columns are floor, write the map as a level: { version: 1, map: [...] }.';
  return isSpaced && isNearlyOurs(cells) ? [problem('note', 'assumed-spacing', message)] : [];
}
