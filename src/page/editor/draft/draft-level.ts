import { isEmpty, isEqual, omit, partition, pick, pickBy, union } from 'lodash-es';
import { castMember } from '../../../engine/ghost-roles';
import { inherit } from '../../../engine/inherit';
import type { Inherited, Level } from '../../../engine/level';
import { isOwnText } from '../../../import/is-own-text';
import { type LevelReading, readLevelObject } from '../../../formats/level';
import { readOwnLevel } from '../../../formats/own-text';
import { stockGhostIds } from '../../../formats/schema/ghost-problems';
import type { Standing } from '../../../formats/winning/terms';
import { type ImportedLevel, readLevel, type ReadOptions } from '../../../import/read-level';
import { type Point } from '../../../maze/point';
import { isError, type Problem } from '../../../maze/problem';
import { tidyRows } from '../../../maze/rows';
import { GHOST } from '../../../maze/tiles';
import { rulesFor } from '../../../rules/rule-sets';
import type { ListedGhost } from '../cast/painted-ghosts';
import { blankMap, isGhost, isOnMap, type Rows } from '../map/drawing';
import { cached } from './cached';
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

/** What was typed in the pane for the legend, the cast and the pictures. */
export interface LegendText {
  readonly text: string;
  /** What the text said when it last had no mistake. */
  readonly base: Pick<Inherited, 'legend' | 'cast' | 'palette' | 'art'>;
  readonly problems: readonly Problem[];
}

/** Says where a cell of the old drawing is in the new one. */
export type Move = (cell: Point) => Point;

/** One level of a draft, at one step of its history. */
export interface DraftLevel {
  /** The level as it is written. `playedLevel` adds what it inherits. */
  readonly level: DrawnLevel;
  /** The legend, cast and look of its pack. `packContents` keeps this up to date. */
  readonly inherited?: Inherited;
  /** The lives that the checker may count on in this place of the pack. `packContents` keeps this up to date. */
  readonly footing?: { readonly lives?: number; readonly standing: Standing };
  /** The `noUp` cells that the map has shrunk away from. They return if it grows again. */
  readonly cutOff?: readonly Point[];
  /** The ghosts whose `G` cells were erased. They return as more are painted. */
  readonly erasedGhosts?: readonly ListedGhost[];
  readonly source?: Source;
  readonly legendText?: LegendText;
  /** It joined a pack while its text had a mistake, so its palette may still use the pack's keys for other colours. */
  readonly keysMayClash?: boolean;
  /** The last valid value that the text gave each setting. It survives the slips that occur during typing. */
  readonly lastTyped?: Settings;
}

const ARRAY_OF_NUMBERS = /^\s*\[[\s[]*\d[\s\d,[\]]*$/;
const NO_MAP_YET = blankMap(21, 21);

/** The level with all that it inherits, so that it stands alone. */
export const playedLevel = cached(({ level, inherited = {} }: DraftLevel): DrawnLevel => {
  const played = inherit(inherited, level);
  if (!inherited.legend) return played;
  // The pack's legend may paint a ghost that is only in another maze's cast.
  const isKnown = (id: string): boolean => stockGhostIds().includes(id) || !!castMember(id, played);
  const legend = pickBy(
    played.legend,
    ({ ghost }, symbol) => !ghost || isKnown(ghost) || level.map.join('').includes(symbol),
  );
  return { ...played, legend };
});

const readDrawn = cached(({ level, inherited, footing }: DraftLevel) =>
  readLevelObject(level, { ...inherited, lives: footing?.lives }, footing?.standing),
);

/** A typed array of numbers that isn't in our numbering is read as it would be if it were pasted. */
function isForeign({ text, options }: Source): boolean {
  return options !== undefined || (ARRAY_OF_NUMBERS.test(text) && !isOwnText(text));
}

/** Reads a text by itself, with no legend but its own. */
export const readSource = cached((source: Source): ImportedLevel =>
  isForeign(source) ? readLevel(source.text, source.options) : readOwnLevel(source.text),
);

/** Reads a level's text. A whole level inherits from the pack, and a bare map from the level too. */
const readText = cached((version: DraftLevel): LevelReading | undefined => {
  const { source, inherited } = version;
  if (!source) return undefined;
  const around = bringsSettings(source) ? inherited : playedLevel(version);
  const known = pick(around, 'legend', 'cast', 'palette', 'art');
  return isEmpty(known) || isForeign(source)
    ? readSource(source)
    : readOwnLevel(source.text, known);
});

/** A level's reading. Its `level` is as it is written, without what it inherits. */
export function readVersion(version: DraftLevel): LevelReading {
  const reading = readMapAndText(version);
  const { problems = [] } = version.legendText ?? {};
  if (problems.length === 0) return reading;
  return { ...reading, level: null, problems: [...problems, ...reading.problems] };
}

/** The picture's reading, or the text's where that has more to say. */
function readMapAndText(version: DraftLevel): LevelReading {
  const { source, level } = version;
  const typed = readText(version);
  if (!source || !typed) return readDrawn(version);
  if (!hasBrokenText(version)) return withLinesOf(typed, readDrawn(version));
  if (!level.goal || bringsSettings(source)) return typed;
  // A bare map is read without the level's goal, so only the picture knows what that goal needs.
  return { ...typed, problems: [...errorsOfTextAlone(version), ...readDrawn(version).problems] };
}

/** Gives each wrong setting of the picture the line that it has in the text. */
function withLinesOf(typed: LevelReading, drawn: LevelReading): LevelReading {
  const withLine = (found: Problem): Problem =>
    (found.path && typed.problems.find(({ message }) => message === found.message)) ?? found;
  return { ...drawn, problems: drawn.problems.map(withLine) };
}

/** Whether the map's text or the legend's has a mistake, so that a file would lack what was typed. */
export function hasUnfinishedText(version: DraftLevel): boolean {
  return hasBrokenText(version) || !isEmpty(version.legendText?.problems);
}

/** Makes a draft of any level, even one with mistakes. */
export function versionOf(level: Level, inherited?: Inherited): DraftLevel {
  const { legend } = inherit(inherited ?? {}, level);
  return { level: drawnLevel(level, tidyRows(level.map, legend).rows), inherited };
}

/** Puts a level under a pack's legend, cast and look. */
export function withInherited(version: DraftLevel, inherited?: Inherited): DraftLevel {
  if (isEqual(version.inherited ?? {}, inherited ?? {})) return version;
  return reread({ ...version, inherited });
}

/** Takes the map from the text again, since a change to the legend may have explained its symbols. */
function reread(version: DraftLevel): DraftLevel {
  const { rows = [] } = readText(version) ?? {};
  const isSame = rows.length === 0 || isEqual(rows, version.level.map);
  return isSame ? version : { ...version, level: { ...version.level, map: rows } };
}

/** Makes a draft of a level's text. If `options` are given, the text is in someone else's format. */
export function versionOfText(
  text: string,
  name?: string,
  options?: ReadOptions,
  inherited?: Inherited,
): DraftLevel {
  const read = withSource({ level: drawnLevel({ name }, []), inherited }, text, options);
  const title = options && read.source && readSource(read.source).settings?.name;
  const version = title ? { ...read, level: { ...read.level, name: title } } : read;
  return options || hasBrokenText(version) ? version : omit(version, 'source');
}

/** Whether the text has a mistake that the picture and the form can't show, so that only the text holds the work. */
export function hasBrokenText(version: DraftLevel): boolean {
  return errorsOfTextAlone(version).length > 0;
}

const errorsOfTextAlone = cached((version: DraftLevel): Problem[] => {
  const { source, level } = version;
  const reading = readText(version);
  const errors = reading?.level === null ? reading.problems.filter(isError) : [];
  if (!source || errors.length === 0) return [];
  // A bare map is read without the level's goal, so it is compared with a picture that lacks it too.
  const pictured = level.goal && !bringsSettings(source) ? omit(level, 'goal') : level;
  const { problems } = readDrawn(pictured === level ? version : { ...version, level: pictured });
  return errors.filter(({ code }) => !problems.some((drawn) => drawn.code === code));
});

/** A level always names its rule set, so that it plays everywhere as the editor shows it. */
export function drawnLevel(settings: Settings, rows: Rows): DrawnLevel {
  const map = rows.length > 0 ? rows : NO_MAP_YET;
  const level = { ...settings, version: 1 as const, map, rules: rulesFor({ ...settings, map }).id };
  // This drops the settings that are undefined, as storing it would.
  return { ...JSON.parse(JSON.stringify({ ...level, map: [] })), map };
}

/** Replaces a level's map. If the old drawing has moved, the `noUp` cells move with it. */
export function withMap(version: DraftLevel, map: Rows, move: Move = (cell) => cell): DraftLevel {
  const { level, cutOff = [] } = version;
  const kept = pick(version, 'inherited', 'erasedGhosts', 'legendText');
  if (!level.noUp) return { ...kept, level: { ...level, map } };
  const [noUp, off] = partition([...level.noUp, ...cutOff].map(move), (cell) => isOnMap(map, cell));
  return { ...kept, level: { ...level, map, noUp }, cutOff: off };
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
  const changed = { ...version, level, source, lastTyped: undefined };
  const isReread = source && !bringsSettings(source) && 'legend' in settings;
  return isReread ? reread(changed) : changed;
}

/**
 * Replaces a level's text. A whole level's text brings its own settings. A bare map, or text that
 * can't be read, keeps the draft's settings.
 */
export function withSource(version: DraftLevel, text: string, options?: ReadOptions): DraftLevel {
  const source = { text, options };
  const { settings, rows } = readText({ ...version, source }) ?? readSource(source);
  const { level, inherited, legendText } = version;
  const before = version.lastTyped ?? (version.source && readSource(version.source).settings);
  const edited = (version.source?.edited ?? []).filter(
    (path) => !isRetyped(path, before, settings),
  );
  const typed = { name: level.name, ...settings };
  const base = bringsSettings(source)
    ? { level: drawnLevel(withEdits(typed, level, edited), level.map), inherited, legendText }
    : withListForTyped(version, rows);
  // The old map stays if the text has none, but only in the symbols that the text's legend explains.
  const map = tidyRows(rows.length > 0 ? rows : level.map, playedLevel(base).legend).rows;
  return {
    ...withMap(base, map),
    ...pick(version, 'keysMayClash'),
    source: Object.assign(source, { edited }),
    lastTyped: { ...before, ...settings },
  };
}

/**
 * A maze with no ghosts has an empty list. That goes once a `G` is typed, which would otherwise do
 * nothing. It comes when the last of the cast is typed away, or the rule set's ghosts would move in.
 */
function withListForTyped(version: DraftLevel, typed: Rows): DraftLevel {
  const { level } = version;
  const { legend } = playedLevel(version);
  const hasG = (rows: Rows): boolean => rows.some((row) => row.includes(GHOST));
  const hasGhost = (rows: Rows): boolean => [...rows.join('')].some((one) => isGhost(one, legend));
  if (hasG(level.map) || typed.length === 0) return version;
  if (level.ghosts?.length === 0 && hasG(typed)) {
    return { ...version, level: omit(level, 'ghosts') };
  }
  const isLast = !level.ghosts && hasGhost(level.map) && !hasGhost(typed);
  return isLast ? { ...version, level: { ...level, ghosts: [] } } : version;
}

/** Someone else's maze may have a name, but that alone doesn't make it a whole level. */
function bringsSettings(source: Source): boolean {
  return !isEmpty(omit(readSource(source).settings, 'version', source.options ? 'name' : []));
}
