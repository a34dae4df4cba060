import colorNames from 'color-name';
import * as v from 'valibot';
import { INHERITED } from '../engine/inherit';
import type { Pack } from '../engine/pack';
import { isObject, must, objectOf, ownName, problemsIn, type Schema, wholeNumber } from './checks';

/** A fork's settings. src/site.ts explains each. */
export interface Site {
  readonly title: string;
  readonly storageName: string;
  readonly colors: Readonly<Record<'background' | 'wall' | 'dot' | 'accent', string>>;
  readonly packs: Readonly<Record<string, Pack>>;
}

const MAX_NAME_LENGTH = 80;
const MAX_LEVELS = 50;
const MAX_LIVES = 9;

const name = must(
  `one line of 1 to ${MAX_NAME_LENGTH} characters`,
  v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH), v.regex(/\S/), v.regex(/^[^\p{Cc}\p{Cs}]*$/u)),
);

const isOpaque = (text: string): boolean =>
  /^#([\da-f]{3}){1,2}$/i.test(text) || Object.hasOwn(colorNames, text.toLowerCase());
const color = must(
  'a hex colour such as "#3355ff" or a CSS colour name',
  v.pipe(v.string(), v.check(isOpaque)),
);

/** This doesn't check inside the levels. The game does that, and shows any mistake in place of the maze. */
const levelList = (least: number): Schema =>
  v.pipe(
    must(
      `a list of ${least} to ${MAX_LEVELS} levels`,
      v.pipe(v.array(v.unknown()), v.minLength(least), v.maxLength(MAX_LEVELS)),
    ),
    v.array(must('a level', v.custom(isObject))),
  );

/** This leaves the legend, the cast and the look to the reader of packs, which the build runs next. */
function packUnder(rulesIds: readonly string[]): Schema {
  const text = v.optional(must('text', v.string()));
  return objectOf({
    version: v.optional(must('1', v.literal(1))),
    title: text,
    author: text,
    blurb: text,
    ending: text,
    interludes: v.optional(must('true or false', v.boolean())),
    rules: v.optional(ownName(rulesIds)),
    lives: v.optional(wholeNumber(1, MAX_LIVES)),
    levels: levelList(1),
    ...Object.fromEntries(INHERITED.map((key) => [key, v.optional(v.unknown())])),
  });
}

/**
 * Lists what is wrong with the settings in src/site.ts. It takes the rule sets' ids as an argument,
 * because importing the rule sets would bundle a fork's unchecked files into the build tool.
 */
export function siteProblems(site: unknown, rulesIds: readonly string[]): string[] {
  const someIds = v.custom((packs) => isObject(packs) && Object.keys(packs).length > 0);
  const schema = objectOf({
    title: name,
    storageName: name,
    colors: objectOf({ background: color, wall: color, dot: color, accent: color }),
    packs: v.pipe(
      v.message(someIds, 'must hold at least one pack, as in { mine: myPack }.'),
      v.record(v.string(), packUnder(rulesIds)),
    ),
  });
  return problemsIn(schema, site, 'site').map(({ message }) => message);
}

/** Lists what is wrong with src/levels/lists.ts. Only the first rule set must have a list of mazes. */
export function listProblems(lists: unknown, rulesIds: readonly string[]): string[] {
  const [first, ...others] = rulesIds;
  const mazes = (least: number): Schema =>
    v.lazy((input) =>
      isObject(input) && 'levels' in input ? packUnder(rulesIds) : levelList(least),
    );
  const optional = Object.fromEntries(others.map((id) => [id, v.optional(mazes(0))]));
  const schema = objectOf({ [first]: mazes(1), ...optional });
  return problemsIn(schema, lists, 'ruleSetMazes').map(({ message }) => message);
}
