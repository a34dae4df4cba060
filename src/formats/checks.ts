// The valibot schemas that our formats are built from. Each message completes a sentence that
// starts with the value's path, as in "ghosts[0].speed must be a number from 0.1 to 3, not 4."
import * as v from 'valibot';
import { type Path, type Problem, problem } from '../maze/problem';
import { suggestion } from './suggestion';

export type Schema = v.GenericSchema;

const MAX_QUOTED = 40;
/** No object of ours has nearly so many keys, so one with more has unknown ones among these. */
const MOST_KEYS_CHECKED = 100;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Writes a value for a message, and keeps it short however large the value is. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isObject(value)) return 'an object';
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(shortened(value));
}

/** Gives a schema a message that says what is wanted. */
export function must(wanted: string, schema: Schema): Schema {
  return v.message(schema, ({ input }) => `must be ${wanted}, not ${quote(input)}.`);
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): Schema {
  const schema = v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  return must(`a whole number from ${least} to ${most}`, schema);
}

export function numberFrom(least: number, most: number): Schema {
  const schema = v.pipe(v.number(), v.minValue(least), v.maxValue(most));
  return must(`a number from ${least} to ${most}`, schema);
}

export function oneOf(names: readonly string[]): Schema {
  const hint = (input: unknown): string =>
    suggestion(typeof input === 'string' ? input : '', names);
  return v.picklist(names, ({ input }) => `can't be ${quote(input)}. ${hint(input)}`);
}

/** One of our own names, in any letter case. Its output is the name as we spell it. */
export function ownName(names: readonly string[]): Schema {
  const respelt = (input: unknown): unknown =>
    (typeof input === 'string' && nameAmong(names, input)) || input;
  return v.pipe(v.unknown(), v.transform(respelt), oneOf(names));
}

/** Finds the name that a text spells, in any letter case. */
export function nameAmong(names: readonly string[], text: string): string | undefined {
  return names.includes(text)
    ? text
    : names.find((name) => name.toLowerCase() === text.toLowerCase());
}

/** A list of items. Its length is checked first, so that a list past the limit gets one quick refusal. */
export function listOf(item: Schema, most: number): Schema {
  const list = must(`a list of at most ${most}`, v.pipe(v.array(v.unknown()), v.maxLength(most)));
  return v.pipe(list, v.array(item));
}

/**
 * An object with no other keys. Unlike `v.strictObject`, it names each unknown key, not only one.
 * `hints` says what to do about keys that are known to be misplaced.
 */
export function objectOf(
  fields: Record<string, Schema>,
  hints: Record<string, string> = {},
): Schema {
  const names = Object.keys(fields);
  const hint = (key: string): string =>
    Object.hasOwn(hints, key) ? hints[key] : suggestion(key, names);
  return v.lazy((input) => {
    if (!isObject(input)) return must(`an object with ${names.join(', ')}`, v.never());
    const unknown = Object.keys(input)
      .slice(0, MOST_KEYS_CHECKED)
      .map((key) => [key, v.undefined(() => hint(key))] as const);
    return v.object({ ...Object.fromEntries(unknown), ...fields });
  });
}

/** Picks the fields of an object that are known and valid, in the order of `fields`. */
export function validFields(fields: Record<string, Schema>, written: unknown): object {
  const valid = Object.entries(fields).flatMap(([key, schema]) => {
    if (!isObject(written) || written[key] === undefined) return [];
    const { success, output } = v.safeParse(schema, written[key], { abortEarly: true });
    return success ? [[key, output]] : [];
  });
  return Object.fromEntries(valid);
}

/** Lists all that is wrong with a value. If `name` is given, each path in a message starts with it. */
export function problemsIn(schema: Schema, value: unknown, name = ''): Problem[] {
  const { issues = [] } = v.safeParse(schema, value, { abortPipeEarly: true });
  return issues.map(({ type, input, path: steps = [], message }) => {
    const path = steps.map(({ key }) => key as string | number);
    if (type === 'undefined') {
      const unknown = `There is no setting ${quote(pathText(path, name))}. ${message}`;
      return { ...problem('error', 'unknown-setting', unknown), path };
    }
    const last = steps.at(-1);
    const isKey = last?.type === 'map' && last.origin === 'key';
    const place = pathText(isKey ? path.slice(0, -1) : path, name);
    const wrong = `${place} ${input === undefined ? 'is missing.' : message}`;
    return { ...problem('error', isKey ? 'bad-key' : 'bad-setting', wrong), path };
  });
}

/** An error in a setting. The message completes a sentence that starts with the setting's path. */
export function settingError(code: string, path: Path, message: string): Problem {
  return { ...problem('error', code, `${pathText(path)} ${message}`), path };
}

/** Writes a path as JavaScript would, as in `ghosts[0].speed` or `legend['*'].take`. */
function pathText(path: Path, name = ''): string {
  const steps = path.map((key, index) => {
    if (typeof key === 'number') return `[${key}]`;
    if (path[index - 1] === 'legend' && !/^[a-z]+$/i.test(key)) return `['${shortened(key)}']`;
    return `.${shortened(key)}`;
  });
  return (name + steps.join('')).replace(/^\./, '');
}

function shortened(text: string): string {
  if (text.length <= MAX_QUOTED) return text;
  // The cut mustn't leave half of an emoji.
  return `${text.slice(0, MAX_QUOTED).replace(/[\ud800-\udbff]$/, '')}…`;
}
