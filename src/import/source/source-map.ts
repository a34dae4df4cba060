import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { statedSize } from '../flat';
import { type FoundMap, isRepetitive, isTitle, type PlaceList, usualWidth } from '../raw-map';
import { flatArray, longString, nestedArray, stringRuns } from './arrays';
import { objectMap } from './cell-objects';
import { field, fieldsOf, type Group, isMark, isSign, nameOf, scopesOf } from './groups';
import { listedMaps } from './listed-maps';
import { findPlaceLists, MAX_LISTS_IN_FILE, numbersInString } from './place-lists';
import type { Token } from './tokens';

/** The most comments and constants that are searched for a legend or a width. */
const MAX_REMARKS = 2000;
const MAX_FIELDS = 100;
const TITLE_KEY = /^(name|title|label)$/i;

/** Finds the grids and lists in source code or JSON, without yet judging which are mazes. */
export function readSource(
  tokens: readonly Token[],
  groups: readonly Group[],
  comments: readonly string[],
  givenWidth?: number,
): { maps: Iterable<FoundMap>; lists: PlaceList[] } {
  const remarks = [...comments.slice(0, MAX_REMARKS), ...constantsIn(tokens)];
  const lists = findPlaceLists(groups);
  const nameAt = (index: number): string | undefined =>
    isSign(tokens[index - 1]) ? tokens[index - 2]?.text.slice(0, 40) : undefined;
  for (const [index, { kind, text, line }] of tokens.entries()) {
    const name = kind === 'string' && nameAt(index);
    const places = name ? numbersInString(text).map((number) => [number]) : [];
    if (name && places.length >= 4 && lists.length < MAX_LISTS_IN_FILE) {
      lists.push({ name, line, places, scopes: [] });
    }
  }

  function* maps(): Generator<FoundMap> {
    const grids = new Set<Group | undefined>();
    const takenLines = new Set<number>();
    for (const group of groups) {
      // The rows of a grid are not flat maps of their own.
      if (grids.has(group.parent) || grids.has(group.parent?.parent)) continue;
      const found = objectMap(group) ?? nestedArray(group) ?? flatArray(group);
      if (!found) continue;
      const { cells, isFlat } = found;
      if (isFlat ? isRepetitive(cells) : isGrid(cells.length, usualWidth(cells), cells[0][0])) {
        grids.add(group);
        for (const item of group.items) for (const { line } of item) takenLines.add(line);
      }
      const place = { line: group.line, scopes: scopesOf(group), name: nameOf(group) };
      yield { ...place, title: titleOf(group), remarks, problems: [], ...found };
    }
    const strings = tokens.filter(({ kind }) => kind === 'string');
    for (const run of stringRuns(strings.filter(({ line }) => !takenLines.has(line)))) {
      yield { ...run, remarks, problems: [] };
    }
    for (const [index, { kind, text, line }] of tokens.entries()) {
      const found = kind === 'string' && longString(text, !takenLines.has(line));
      if (!found) continue;
      const title = [nameAt(index)].find(isTitle);
      yield { ...found, line, title, remarks, problems: [] };
    }
    yield* listedMaps(lists, statedSize(remarks), givenWidth);
  }
  return { maps: maps(), lists };
}

/** A map's title is in a field beside it, or else is the name that it or its holder has. */
function titleOf(group: Group): string | undefined {
  const [, holder] = scopesOf(group);
  const isSmall = holder?.bracket === '{' && holder.items.length < MAX_FIELDS;
  const title = isSmall ? field(fieldsOf(holder), TITLE_KEY) : undefined;
  return title ?? [nameOf(group), holder && nameOf(holder)].find(isTitle);
}

/** Whether rows of this size are one map, and not a list of flat maps or of lists of rows. */
function isGrid(height: number, width: number, firstValue = ''): boolean {
  const isRowOfText =
    firstValue.length > MIN_SIDE && !/^[\p{L}\d_.:+-]*\p{L}[\p{L}\d_.:+-]*$/u.test(firstValue);
  const isRepeat = /^(.)\1\1/u.test(firstValue);
  return (
    height >= MIN_SIDE && width <= Math.min(MAX_SIDE, 10 * height) && !isRowOfText && !isRepeat
  );
}

/** Each `WALL = 1` or `width: 19` as a line of text, and `[19 * 13]` as a size. */
function constantsIn(tokens: readonly Token[]): Set<string> {
  const constants = new Set<string>();
  for (let index = 1; index < tokens.length - 1 && constants.size < MAX_REMARKS; index++) {
    const sign = tokens[index];
    if (sign.kind !== 'mark' || !'=:*'.includes(sign.text)) continue;
    const [name, value, after] = [tokens[index - 1], tokens[index + 1], tokens[index + 2]];
    if (name.kind === 'mark' || value.kind === 'mark') continue;
    if (sign.text === '*') {
      if (isMark(after, ']')) constants.add(`${name.text}x${value.text}`);
    } else if (after?.kind !== 'mark' || !'*/+-(['.includes(after.text)) {
      constants.add(`const ${name.text} = ${value.text}`);
    }
  }
  return constants;
}
