// The valibot schemas that our formats are built from. Each message completes a sentence that
// starts with the value's path, as in "ghosts[0].speed must be a number from 0.1 to 3, not 4."
import { mapValues } from 'lodash-es';
import * as v from 'valibot';
import { type Problem, problem } from '../maze/problem';
import { suggestion } from './suggestion';

export type Schema = v.GenericSchema;

const MAX_QUOTED = 40;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Writes a value for a message, and keeps it short however large the value is. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isObject(value)) return 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value);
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

/** An object with no other keys. Unlike `v.strictObject`, it names each unknown key, not only one. */
export function objectOf(fields: Record<string, Schema>): Schema {
  const names = Object.keys(fields);
  return v.lazy((input) => {
    if (!isObject(input)) return must(`an object with ${names.join(', ')}`, v.never());
    const unknown = mapValues(input, (_, key) => v.undefined(() => suggestion(key, names)));
    return v.object({ ...unknown, ...fields });
  });
}

/** Lists all that is wrong with a value. If `name` is given, each path starts with it. */
export function problemsIn(schema: Schema, value: unknown, name = ''): Problem[] {
  const { issues = [] } = v.safeParse(schema, value, { abortPipeEarly: true });
  return issues.map(({ type, input, path = [], message }) => {
    const steps = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
    const place = (name + steps.join('')).replace(/^\./, '');
    if (type === 'undefined') {
      return problem('error', 'unknown-setting', `There is no setting ${quote(place)}. ${message}`);
    }
    return badSetting(`${place} ${input === undefined ? 'is missing.' : message}`);
  });
}

export function badSetting(message: string): Problem {
  return problem('error', 'bad-setting', message);
}
