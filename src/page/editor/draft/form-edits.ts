// While the text has a mistake, the form may not show all of the text's settings. So what is changed
// in the form is noted by its path, such as `colors.wall`, and only that is laid over the mended text.
import { isEqual, union } from 'lodash-es';
import type { Level, LevelGhost } from '../../../engine/level';
import { isObject } from '../../../formats/checks';
import type { Point } from '../../../maze/point';
import { ghostsOf } from '../cast/ghost-list';
import type { Settings } from './draft-level';

type Parts = Map<string, unknown>;

/** A goal, a pulse and a picture may be lists, but each is changed as a whole. */
function isWhole(path: readonly string[]): boolean {
  const isPicture = path.length > 1 && [path[0], path.at(-1)].includes('art');
  return isPicture || ['goal', 'pulse'].includes(path[path.length - 1]);
}

/** The paths of all that the form changed between two levels. */
export function editedPaths(before: Level, after: Level): string[] {
  const [shown, left] = [before, after].map((level) => ({ ...level, ghosts: ghostsOf(level) }));
  const paths = differences(shown, left, []);
  // Removing a ghost also confirms the ghosts that are left, so they are kept even if the text
  // lacks them.
  const isThinned = [...partsOf(shown.ghosts).keys()].some((key) => !partsOf(left.ghosts).has(key));
  const kept = isThinned ? [...partsOf(after.ghosts).keys()] : [];
  return [...paths, ...kept.map((key) => `ghosts.${key}.id`)];
}

/** The text's settings, with the form's values at the paths that were edited. */
export function withEdits(typed: Settings, form: Settings, paths: readonly string[]): Settings {
  const steps = paths.map((path) => path.split('.'));
  return (merge(typed, form, steps) ?? {}) as Settings;
}

/** Whether typing has changed the value at a path, given the settings of the text before and after. */
export function isRetyped(path: string, before?: Settings, after?: Settings): boolean {
  const [old, now] = [before, after].map((settings) =>
    path.split('.').reduce<unknown>((value, key) => partsOf(value).get(key), settings),
  );
  return old !== undefined && now !== undefined && !isEqual(old, now);
}

function differences(before: unknown, after: unknown, path: string[]): string[] {
  if (isEqual(before, after)) return [];
  const [old, now] = [partsOf(before), partsOf(after)];
  const keys = union([...old.keys()], [...now.keys()]);
  if (keys.length === 0 || isWhole(path)) return [path.join('.')];
  return keys.flatMap((key) => {
    const isItemAddedOrRemoved = Array.isArray(after ?? before) && old.has(key) !== now.has(key);
    if (isItemAddedOrRemoved) return [...path, key].join('.');
    return differences(old.get(key), now.get(key), [...path, key]);
  });
}

function merge(typed: unknown, form: unknown, paths: string[][]): unknown {
  if (paths.length === 0) return typed;
  if (typed === undefined || paths.some((path) => path.length === 0)) return form;
  const [typedParts, formParts] = [partsOf(typed), partsOf(form)];
  const parts = keysInOrder(typedParts, formParts)
    .map((key) => {
      const below = paths.filter(([first]) => first === key).map((path) => path.slice(1));
      return [key, merge(typedParts.get(key), formParts.get(key), below)];
    })
    .filter(([, value]) => value !== undefined);
  if (parts.length === 0 && form === undefined) return undefined;
  return Array.isArray(typed) ? parts.map(([, item]) => item) : Object.fromEntries(parts);
}

/**
 * Gives the text's keys in their order. A key that only the form has goes in front of the key that
 * follows it in the form.
 */
function keysInOrder(typed: Parts, form: Parts): string[] {
  const inFront = new Map<string, string[]>();
  let waiting: string[] = [];
  for (const key of form.keys()) {
    if (typed.has(key)) {
      inFront.set(key, waiting);
      waiting = [];
    } else waiting.push(key);
  }
  return [...[...typed.keys()].flatMap((key) => [...(inFront.get(key) ?? []), key]), ...waiting];
}

/** Gives an object's values by their keys, or a list's items by their names and not by their places. */
function partsOf(value: unknown): Parts {
  if (!Array.isArray(value)) return new Map(isObject(value) ? Object.entries(value) : []);
  const parts: Parts = new Map();
  for (const item of value) {
    let key = `#${nameOf(item)}`;
    // Two ghosts may have one id.
    while (parts.has(key)) key += '+';
    parts.set(key, item);
  }
  return parts;
}

/** The name of an item in a list: a quirk, a ghost or a `noUp` cell. */
function nameOf(item: string | number | LevelGhost | Point): string {
  if (typeof item !== 'object') return String(item);
  return 'id' in item ? item.id : `${item.x},${item.y}`;
}
