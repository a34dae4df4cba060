import { isEmpty, isEqual, memoize, omit, partition, union } from 'lodash-es';
import type { Level } from '../../../engine/level';
import { isOwnText } from '../../../import/is-own-text';
import { type LevelReading, readLevelObject } from '../../../formats/level';
import { readOwnLevel } from '../../../formats/own-text';
import { validSettings } from '../../../formats/settings';
import { type ImportedLevel, readLevel, type ReadOptions } from '../../../import/read-level';
import { type Point } from '../../../maze/point';
import { isError } from '../../../maze/problem';
import { tidyRows } from '../../../maze/rows';
import { rulesFor } from '../../../rules/rule-sets';
import type { SavedLevel } from '../../storage/my-levels';
import { blankMap, isOnMap, type Rows } from '../map/drawing';
import { editedPaths, isRetyped, withEdits } from './form-edits';

export type DrawnLevel = Level & { readonly map: Rows };
export type Settings = Omit<Level, 'map'>;

/** The text that a map came from. */
export interface Source {
  readonly text: string;
  /** How to read the text, if it is in someone else's format. Without this, the text is read strictly. */
  readonly options?: ReadOptions;
  /**
   * The paths of the settings that were changed in the form while the text had a mistake. The
   * form's values win over the text's.
   */
  readonly edited?: readonly string[];
}

/** One level of a draft, at one step of its history. */
export interface DraftLevel {
  readonly level: DrawnLevel;
  /** The `noUp` cells that the map has shrunk away from. They return if it grows again. */
  readonly cutOff?: readonly Point[];
  readonly source?: Source;
  /** The last valid value that the text gave each setting. It survives the slips that occur during typing. */
  readonly lastTyped?: Settings;
}

/**
 * The text of an import is stored for its legend picker only up to this size, to spare the
 * browser's storage.
 */
const MOST_KEPT_IMPORT = 100_000;
const ARRAY_OF_NUMBERS = /^\s*\[[\s[]*\d[\s\d,[\]]*$/;
const NO_MAP_YET = blankMap(21, 21);

/** Remembers a function's answer for as long as its argument lives. */
function cached<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return Object.assign(memoize(compute), { cache: new WeakMap() });
}

const readDrawn = cached((level: DrawnLevel) => readLevelObject(level));
export const readSource = cached(({ text, options }: Source): ImportedLevel => {
  // A typed array of numbers that isn't in our numbering is read as it would be if it were pasted.
  const isForeign = options || (ARRAY_OF_NUMBERS.test(text) && !isOwnText(text));
  return isForeign ? readLevel(text, options) : readOwnLevel(text);
});

export function readVersion(version: DraftLevel): LevelReading {
  const { source, level } = version;
  return source && hasBrokenText(version) ? readSource(source) : readDrawn(level);
}

/** Makes a draft of any level, even one with mistakes. */
export function versionOf(level: Level): DraftLevel {
  return { level: drawnLevel(level, tidyRows(level.map).rows) };
}

/** Makes a draft of a level's text. If `options` are given, the text is in someone else's format. */
export function versionOfText(text: string, name?: string, options?: ReadOptions): DraftLevel {
  const read = withSource({ level: drawnLevel({ name }, []) }, text, options);
  const title = options && read.source && readSource(read.source).settings?.name;
  const version = title ? { ...read, level: { ...read.level, name: title } } : read;
  return options || hasBrokenText(version) ? version : omit(version, 'source');
}

/** Whether the text has a mistake that the picture and the form can't show, so that only the text holds the work. */
export function hasBrokenText({ level, source }: DraftLevel): boolean {
  const errors = source ? readSource(source).problems.filter(isError) : [];
  return errors.some(({ code }) => !readDrawn(level).problems.some((drawn) => drawn.code === code));
}

/** A level always names its rule set, so that it plays everywhere as the editor shows it. */
function drawnLevel(settings: Settings, rows: Rows): DrawnLevel {
  const map = rows.length > 0 ? rows : NO_MAP_YET;
  const level = { ...settings, version: 1 as const, map, rules: rulesFor({ ...settings, map }).id };
  // This drops the settings that are undefined, as storing it would.
  return { ...JSON.parse(JSON.stringify({ ...level, map: [] })), map };
}

/** Replaces a level's map. `shift` is how far the old drawing has moved, and the `noUp` cells move with it. */
export function withMap(
  { level, cutOff = [] }: DraftLevel,
  map: Rows,
  shift: Point = { x: 0, y: 0 },
): DraftLevel {
  if (!level.noUp) return { level: { ...level, map } };
  const cells = [...level.noUp, ...cutOff].map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }));
  const [noUp, off] = partition(cells, (cell) => isOnMap(map, cell));
  return { level: { ...level, map, noUp }, cutOff: off };
}

/** Changes some settings. One that is given as undefined goes back to the rule set's value. */
export function withSettings(version: DraftLevel, settings: Settings): DraftLevel {
  const level = drawnLevel({ ...version.level, ...settings }, version.level.map);
  if (isEqual(level, version.level)) return version;
  let { source } = version;
  if (source && hasBrokenText(version)) {
    source = { ...source, edited: union(source.edited, editedPaths(version.level, level)) };
  } else if (source && bringsSettings(source)) {
    // The text would go on showing the old settings, so it is dropped, and the pane shows the map
    // as an array.
    source = undefined;
  }
  return { ...version, level, source, lastTyped: undefined };
}

/**
 * Replaces a level's text. A whole level's text brings its own settings. A bare map, or text that
 * can't be read, keeps the draft's settings.
 */
export function withSource(version: DraftLevel, text: string, options?: ReadOptions): DraftLevel {
  const source = { text, options };
  const { settings, rows } = readSource(source);
  const { level } = version;
  const before = version.lastTyped ?? (version.source && readSource(version.source).settings);
  const edited = (version.source?.edited ?? []).filter(
    (path) => !isRetyped(path, before, settings),
  );
  const typed = { name: level.name, ...settings };
  const base = bringsSettings(source)
    ? { level: drawnLevel(withEdits(typed, level, edited), level.map) }
    : version;
  return {
    ...withMap(base, rows.length > 0 ? rows : level.map),
    source: Object.assign(source, { edited }),
    lastTyped: { ...before, ...settings },
  };
}

/** Someone else's maze may have a name, but that alone doesn't make it a whole level. */
function bringsSettings(source: Source): boolean {
  return !isEmpty(omit(readSource(source).settings, 'version', source.options ? 'name' : []));
}

export function toSaved(version: DraftLevel): SavedLevel {
  const { level, source } = version;
  const isImport = source?.options && source.text.length <= MOST_KEPT_IMPORT;
  const kept = hasBrokenText(version) ? source : isImport && { imported: source };
  return { level, ...kept } as SavedLevel;
}

/**
 * A stored import keeps its file only if that still gives the stored map, if need be with the guesses
 * taken as answers. Otherwise a newer importer could change a finished level, or ask about it.
 */
function sourceOf(rows: Rows, imported: Source): Source | undefined {
  const { legend = [], questions = [] } = readSource(imported);
  const guesses = Object.fromEntries(legend.map(({ value, role }) => [value, role]));
  const source =
    questions.length > 0
      ? { ...imported, options: { ...imported.options, legend: guesses } }
      : imported;
  return isEqual(readSource(source).rows, rows) && isEmpty(readSource(source).questions)
    ? source
    : undefined;
}

export function fromSaved({ level, text, options, edited, imported }: SavedLevel): DraftLevel {
  const { rows } = tidyRows(level.map);
  const version = { level: drawnLevel(validSettings(level), rows) };
  if (text === undefined) {
    const unreadable = rows.length === 0 ? { text: level.map.join('\n') } : undefined;
    return { ...version, source: imported ? sourceOf(rows, imported as Source) : unreadable };
  }
  // Stored drafts may have empty options even though their text is in our own format.
  const isOwn = isEmpty(options) && isOwnText(text);
  return {
    ...version,
    source: { text, edited, options: isOwn ? undefined : (options as ReadOptions) },
  };
}
