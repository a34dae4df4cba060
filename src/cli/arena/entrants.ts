// Finds the modules that --bot and --ghosts name, before any game is played.
import { accessSync, constants, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, parse } from 'node:path';
import { attempt, isError } from 'lodash-es';
import { printable } from '../../formats/printable';
import { nearestName } from '../../formats/suggestion';
import { BAD_INPUT, codeOf, Failure } from '../failure';
import { fileFault } from '../io';
import { wrongUsage } from '../options';
import type { Side } from './job';

export const BUILTIN = 'builtin';
export const MODULE_NAME = /\.[cm]?[jt]s$/;

/** A bot or a set of ghosts. */
export interface Entrant {
  /** As it was typed. */
  readonly name: string;
  /** The real path of its module, unless it is the built-in one. */
  readonly file?: string;
}

export type Pair = Readonly<Record<Side, Entrant>>;

/** Pairs each bot with each set of ghosts, in the order of the flags. Names all that can't be read. */
export function pairsOf(bots = [BUILTIN], ghosts = [BUILTIN]): Pair[] {
  if (bots.includes('')) throw wrongUsage(`--bot needs the name of a file, or "${BUILTIN}".`);
  if (ghosts.includes('')) throw wrongUsage(`--ghosts needs the name of a file, or "${BUILTIN}".`);
  const problems = [...new Set([...bots, ...ghosts])].flatMap((name) => {
    const problem = name === BUILTIN ? undefined : problemWith(name);
    return problem ? [printable(`Can't read ${name}. ${problem}`)] : [];
  });
  if (problems.length > 0) throw new Failure(BAD_INPUT, problems.join('\ngridchomp: '));
  return bots.flatMap((bot) => ghosts.map((one) => ({ bot: entrant(bot), ghosts: entrant(one) })));
}

function entrant(name: string): Entrant {
  return name === BUILTIN ? { name } : { name, file: realpathSync(name) };
}

function problemWith(name: string): string | undefined {
  try {
    accessSync(name, constants.R_OK);
    const stats = statSync(name);
    if (stats.isDirectory()) {
      return 'It is a folder. Name each module in it with a flag of its own.';
    }
    return stats.isFile() ? undefined : 'It is not a plain file.';
  } catch (error) {
    if (/^(\w{2,}:\/\/|data:|node:)/.test(name)) return 'The arena runs only files, and no URLs.';
    const meant = codeOf(error) === 'ENOENT' ? meantBy(name) : undefined;
    return meant ? `There is no such file. Did you mean "${meant}"?` : fileFault(error, 'file');
  }
}

/** The built-in entrant, or the module in the same folder, that a name is a slip for. */
function meantBy(name: string): string | undefined {
  const found = attempt(() => readdirSync(dirname(name)));
  const modules = isError(found) ? [] : found.filter((one) => MODULE_NAME.test(one));
  const typed = basename(name);
  const meant =
    modules.find((one) => parse(one).name === parse(typed).name) ?? nearestName(typed, modules);
  if (meant && meant !== typed) return name.slice(0, name.lastIndexOf(typed)) + meant;
  return nearestName(name.replace(MODULE_NAME, ''), [BUILTIN]);
}
