// The kinds of value that several settings share.
import colorNames from 'color-name';
import * as v from 'valibot';
import { MAX_SIDE } from '../../maze/limits';
import { firstCharacters } from '../characters';
import { must, numberFrom, type Schema, wholeNumber } from '../checks';
import { MAX_ID_LENGTH, MAX_NAME_LENGTH, type Range } from './limits';

// A colour goes into a style and an id into a class name, so neither may hold anything else.
const HEX_COLOR = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const GHOST_ID = new RegExp(`^[\\w-]{1,${MAX_ID_LENGTH}}$`);

const isColor = (text: string): boolean =>
  HEX_COLOR.test(text) || Object.hasOwn(colorNames, text.toLowerCase());

export const color = must(
  'a hex colour such as "#3355ff" or a CSS colour name',
  v.pipe(v.string(), v.check(isColor)),
);

export function textOf(most: number): Schema {
  const fits = (text: string): boolean => firstCharacters(text, most) === text;
  return must(`text of at most ${most} characters`, v.pipe(v.string(), v.check(fits)));
}

export const shortText = textOf(MAX_NAME_LENGTH);

export const ID_RULE = `up to ${MAX_ID_LENGTH} of the letters a to z, digits, - and _`;
export const ghostId = must(ID_RULE, v.pipe(v.string(), v.regex(GHOST_ID)));

export const cells = wholeNumber(0, MAX_SIDE - 1);

export function numberIn({ min, max, isWhole }: Range): Schema {
  return isWhole ? wholeNumber(min, max) : numberFrom(min, max);
}
