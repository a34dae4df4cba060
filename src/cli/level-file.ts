import type { Level } from '../engine/level';
import { MAX_SIDE, MAX_TEXT_BYTES, MIN_SIDE } from '../maze/limits';
import { describeProblem, describeProblems, isError } from '../maze/problem';
import { type LevelReading } from '../formats/level';
import { CELL_ROLES, type CellRole, readLevelBytes } from '../import/read-level';
import { BLANK } from '../import/sheet';
import { suggestion } from '../formats/suggestion';
import { BAD_INPUT, Failure } from './failure';
import { wholeNumber, wrongUsage } from './options';
import { nameOf, readInput } from './read-input';

const MAX_ERRORS_SHOWN = 20;
/** What was guessed or left out matters even to someone who only wants to play. */
const WORTH_SAYING = /^(assumed-|ignored-legend|dropped-dots|several-maps)/;

/** The options of every command that reads a level. */
export const READ_OPTIONS = { legend: 'string', width: 'string' } as const;

export const READ_HELP = `  --legend LIST What the map's values mean, for example 0=dot,1=wall,space=empty. Those left out
                are worked out. Roles: ${CELL_ROLES.join(', ')}
  --width N     The length of a row, for a map that is one flat list`;

interface ReadFlags {
  legend?: string;
  width?: string;
}

/** Reads `0=dot,1=wall`. A value may itself be a comma, an equals sign or a space. */
function parseLegend(text: string): Record<string, CellRole> {
  const pairs = [...text.matchAll(/(.[^,=]*?|)=\s*(\w+)\s*(?:,|$)/guy)];
  if (pairs.length === 0 || pairs.map(([pair]) => pair).join('') !== text) {
    throw wrongUsage(`--legend takes value=role pairs, as in 0=dot,1=wall, not "${text}".`);
  }
  const legend = new Map<string, CellRole>();
  for (const [, written, name] of pairs) {
    const role = CELL_ROLES.find((known) => known === name.toLowerCase());
    if (!role) throw wrongUsage(`--legend: "${name}" is no role. ${suggestion(name, CELL_ROLES)}`);
    const value =
      written
        .trim()
        .replace(/^(['"])(.*)\1$/, '$2')
        .replace(/^space$/, '') || BLANK;
    if (legend.has(value)) throw wrongUsage(`--legend gives "${value}" more than once.`);
    legend.set(value, role);
  }
  return Object.fromEntries(legend);
}

/** Reads FILE, or standard input for `-`. */
export async function readLevelFile(file: string, flags: ReadFlags = {}): Promise<LevelReading> {
  const legend = flags.legend === undefined ? undefined : parseLegend(flags.legend);
  const width = wholeNumber('--width', flags.width, MIN_SIDE, MAX_SIDE);
  return readLevelBytes(await readInput(file, MAX_TEXT_BYTES), { legend, width });
}

/** The level in FILE, or a failure that lists its errors. */
export async function playableLevel(file: string, flags?: ReadFlags): Promise<Level> {
  const { level, problems } = await readLevelFile(file, flags);
  if (level) {
    const assumed = problems.filter(({ code }) => WORTH_SAYING.test(code));
    for (const found of assumed) console.error(`gridchomp: ${describeProblem(found)}`);
    return level;
  }
  const lines = describeProblems(problems.filter(isError), MAX_ERRORS_SHOWN);
  throw new Failure(BAD_INPUT, [`Can't play ${nameOf(file)}.`, ...lines].join('\n  '));
}
