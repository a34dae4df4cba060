import { parseArgs } from 'node:util';
import { suggestion } from '../formats/suggestion';
import { Failure, WRONG_USAGE } from './failure';

type Kinds = Record<string, 'string' | 'boolean'>;
type Values<K extends Kinds> = { [Name in keyof K]?: K[Name] extends 'string' ? string : true };

/** Splits arguments into the options named in `kinds` and at most `maxFiles` others. */
export function parseOptions<const K extends Kinds>(
  args: string[],
  kinds: K,
  maxFiles = 0,
): { values: Values<K>; files: string[] } {
  const options = Object.fromEntries(Object.entries(kinds).map(([name, type]) => [name, { type }]));
  // Not strict, because Node's own messages don't say what would be right.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  for (const { name, rawName, value } of given) {
    if (!Object.hasOwn(kinds, name)) {
      const known = Object.keys(kinds).map((option) => `--${option}`);
      throw wrongUsage(`There is no option ${rawName}. ${suggestion(rawName, known)}`);
    }
    if (kinds[name] === 'boolean' && value !== undefined) {
      throw wrongUsage(`${rawName} takes no value.`);
    }
    if (kinds[name] === 'string' && (value === undefined || value.startsWith('--'))) {
      throw wrongUsage(`${rawName} needs a value.`);
    }
    if (given.filter((other) => other.name === name).length > 1) {
      throw wrongUsage(`${rawName} is given more than once.`);
    }
  }
  if (positionals.length > maxFiles) {
    throw wrongUsage(`Unexpected argument "${positionals[maxFiles]}".`);
  }
  return { values: values as Values<K>, files: positionals };
}

/** The value of a numeric option, or undefined when it isn't given. */
export function wholeNumber(
  option: string,
  text: string | undefined,
  least: number,
  most: number,
): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw wrongUsage(`${option} takes a whole number from ${least} to ${most}, not "${text}".`);
}

export function wrongUsage(message: string): Failure {
  return new Failure(WRONG_USAGE, message);
}
