import { type Problem, problem } from '../maze/problem';
import { suggestion } from './suggestion';

/** Finds what is wrong with the value of the setting at `path`, such as `ghosts[0].speed`. */
export type Check = (value: unknown, path: string) => Problem[];

const MAX_QUOTED = 40;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A value as a message shows it: short, however large it is. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isObject(value)) return 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value);
}

export function must(wanted: string, isRight: (value: unknown) => boolean): Check {
  return (value, path) =>
    isRight(value) ? [] : [badSetting(`${path} must be ${wanted}, not ${quote(value)}.`)];
}

export function numberFrom(least: number, most: number, { whole = false } = {}): Check {
  return must(
    `a ${whole ? 'whole ' : ''}number from ${least} to ${most}`,
    (value) =>
      typeof value === 'number' &&
      value >= least &&
      value <= most &&
      (!whole || Number.isInteger(value)),
  );
}

export function oneOf(names: readonly string[]): Check {
  return (value, path) => {
    if (names.some((name) => name === value)) return [];
    const hint = suggestion(typeof value === 'string' ? value : '', names);
    return [badSetting(`${path} can't be ${quote(value)}. ${hint}`)];
  };
}

export function listOf(item: Check, most: number): Check {
  const refuse = must(`a list of at most ${most}`, () => false);
  return (value, path) =>
    Array.isArray(value) && value.length <= most
      ? value.flatMap((entry, index) => item(entry, `${path}[${index}]`))
      : refuse(value, path);
}

export function objectOf(fields: Record<string, Check>, required: readonly string[] = []): Check {
  const names = Object.keys(fields);
  return (value, path) => {
    if (!isObject(value)) return must(`an object with ${names.join(', ')}`, isObject)(value, path);
    const pathTo = (key: string): string => (path ? `${path}.${key}` : key);
    const given = Object.keys(value).filter((key) => value[key] !== undefined);
    const wrong = given.flatMap((key) => {
      if (names.includes(key)) return fields[key](value[key], pathTo(key));
      const message = `There is no setting ${quote(pathTo(key))}. ${suggestion(key, names)}`;
      return [problem('error', 'unknown-setting', message)];
    });
    const missing = required.filter((key) => !given.includes(key));
    return [...wrong, ...missing.map((key) => badSetting(`${pathTo(key)} is missing.`))];
  };
}

export function badSetting(message: string): Problem {
  return problem('error', 'bad-setting', message);
}
