import { type Problem, problem } from '../maze/problem';
import { isObject } from '../formats/checks';
import { parseJson } from '../formats/json';
import { isLikeSetting, isMapRows } from '../formats/settings';
import { charactersOf, type FoundMap, isNearlyOurs } from './raw-map';
import { unreadableLine } from './source/arrays';
import { dataOf, findGroups, type Group, keyOf, MAX_DEPTH, NotData } from './source/groups';
import { findSourceMap } from './source/source-map';
import { tokenize } from './source/tokens';
import { findTextMap } from './text/text-map';
import { findTiledMap, isTiledMap } from './tiled';

/** One of our level objects, or else whatever map the text holds. */
export type Found = { readonly object: Record<string, unknown> } | FoundMap;

const JSON_OBJECT = /^\s*\{\s*("[^"\n]*"\s*:|\}|$)/;

/** Works out how a text is written, and hands it to the reader of that dialect. */
export function findLevel(text: string): Found {
  const json = JSON_OBJECT.test(text) ? parseJson(text) : undefined;
  if (isTiledMap(json?.value)) return findTiledMap(json.value);
  if (isObject(json?.value) && isOurObject(json.value, false)) return { object: json.value };

  const { tokens, comments } = tokenize(withoutFences(text));
  const groups = findGroups(tokens);
  const isTyped = /\bLevel = \{|satisfies Level\b/.test(text);
  const found =
    groups && (levelLiteral(groups, isTyped) ?? findSourceMap(tokens, groups, comments));
  if (json?.problems.length && (!found || ('problems' in found && !found.rawMap))) {
    return failure(json.problems);
  }
  if (found) return found;
  if (isObject(json?.value)) return { object: json.value };

  const plain = findTextMap(text);
  if (groups || plain.rawMap) return plain;
  const message = `The brackets are nested more than ${MAX_DEPTH} deep, which is the limit.`;
  return failure([problem('error', 'too-deep', message)]);
}

/** Blanks the lines of a Markdown fence, which would read as the start of a template string. */
export function withoutFences(text: string): string {
  return text.replace(/^```.*$/gm, '');
}

function failure(problems: Problem[]): FoundMap {
  return { remarks: [], problems };
}

/** Tells our level from another game's `map`: by a version, our type, or our keys and symbols. */
function isOurObject(object: Record<string, unknown>, isTyped: boolean): boolean {
  const { version, map } = object;
  if (isTyped || typeof version === 'number' || (version !== undefined && map !== undefined)) {
    return true;
  }
  if (!isMapRows(map) || !map.every((row) => typeof row === 'string')) return false;
  return Object.keys(object).every(isLikeSetting) && isNearlyOurs(map.map(charactersOf));
}

/** Reads the object in a source file like those in `src/levels/`. */
function levelLiteral(groups: readonly Group[], isTyped: boolean): Found | undefined {
  const keysOf = ({ items }: Group): (string | undefined)[] => items.map(keyOf);
  const literals = groups.filter((group) => group.bracket === '{' && keysOf(group).includes('map'));
  if (literals.length !== 1) return undefined;
  const [literal] = literals;
  try {
    const object = dataOf([literal], literal.line);
    return isObject(object) && isOurObject(object, isTyped)
      ? { object: { version: 1, ...object } }
      : undefined;
  } catch (error) {
    if (!(error instanceof NotData)) throw error;
    const isOurs = isTyped || keysOf(literal).includes('version');
    return isOurs ? failure([unreadableLine(error.line)]) : undefined;
  }
}
