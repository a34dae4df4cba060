import { isEmpty, isEqual, memoize, omit, partition, union } from 'lodash-es';
import type { Level } from '../../../engine/level';
import { type LevelReading, readLevelObject } from '../../../formats/level';
import { isOwnText, readOwnLevel, readOwnText } from '../../../formats/own-text';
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
  /** Present for someone else's format: how to read it. Without it, the text is read strictly. */
  readonly options?: ReadOptions;
  /** The paths of what was changed in the form while the text had a mistake. They outrank the text. */
  readonly edited?: readonly string[];
}

/** One level of a draft, at one step of its history. */
export interface DraftLevel {
  readonly level: DrawnLevel;
  /** The `noUp` cells that the map has shrunk away from. They return if it grows again. */
  readonly cutOff?: readonly Point[];
  readonly source?: Source;
  /** Each setting as the text last gave it, which outlasts the slips that typing passes through. */
  readonly lastTyped?: Settings;
}

/** A larger import isn't kept for its legend picker, since all drafts share the browser's storage. */
const MOST_KEPT_IMPORT = 100_000;
const ARRAY_OF_NUMBERS = /^\s*\[[\s[]*\d[\s\d,[\]]*$/;
const NO_MAP_YET = blankMap(21, 21);

/** Remembers a function's answer for as long as its argument lives. */
function cached<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return Object.assign(memoize(compute), { cache: new WeakMap() });
}

export const readDrawn = cached((level: DrawnLevel) => readLevelObject(level));
export const readSource = cached(({ text, options }: Source): ImportedLevel =>
  options ? readLevel(text, options) : readTyped(text),
);

/** A pack's text stays in the pane until its syntax and its own settings are right, so those errors show. */
function readTyped(text: string): LevelReading {
  // An array of numbers that isn't in our numbering is read as it would be if it were pasted.
  if (ARRAY_OF_NUMBERS.test(text) && !isOwnText(text)) return readLevel(text);
  const reading = readOwnText(text);
  if ('level' in reading) return reading;
  const problems = reading.problems.filter((found) => isError(found) && found.level === undefined);
  return problems.length > 0 ? { level: null, rows: [], problems } : readOwnLevel(text);
}

export function readVersion(version: DraftLevel): LevelReading {
  const { source, level } = version;
  return source && hasBrokenText(version) ? readSource(source) : readDrawn(level);
}

/** Of any level, even one with mistakes. */
export function versionOf(level: Level): DraftLevel {
  return { level: drawnLevel(level, tidyRows(level.map).rows) };
}

/** With `options` the text is someone else's format. */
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
export function drawnLevel(settings: Settings, rows: Rows): DrawnLevel {
  const map = rows.length > 0 ? rows : NO_MAP_YET;
  const level = { ...settings, version: 1 as const, map, rules: rulesFor({ ...settings, map }).id };
  // This drops the settings that are undefined, as storing it would.
  return { ...JSON.parse(JSON.stringify({ ...level, map: [] })), map };
}

/** `shift` is how far the old drawing has moved, which `noUp` cells follow. */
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

/** A setting given as undefined goes back to the rule set's. */
export function withSettings(version: DraftLevel, settings: Settings): DraftLevel {
  const level = drawnLevel({ ...version.level, ...settings }, version.level.map);
  if (isEqual(level, version.level)) return version;
  let { source } = version;
  if (source && hasBrokenText(version)) {
    source = { ...source, edited: union(source.edited, editedPaths(version.level, level)) };
  } else if (source && bringsSettings(source)) {
    // The text would go on showing the old settings, so it gives way to the map's array.
    source = undefined;
  }
  return { ...version, level, source, lastTyped: undefined };
}

/** A whole level's text brings its settings. A bare map, or text that can't be read, keeps the draft's. */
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
  // Earlier releases stored options with text in our own format too.
  const isOwn = isEmpty(options) && isOwnText(text);
  return {
    ...version,
    source: { text, edited, options: isOwn ? undefined : (options as ReadOptions) },
  };
}
