// What a draft holds at one step of its history: a lone level, or a pack of them.
import { isEmpty, isEqual, isUndefined, omit, omitBy, pick } from 'lodash-es';
import { picturesIn } from '../../../engine/art';
import { INHERITED } from '../../../engine/inherit';
import type { Inherited, Level } from '../../../engine/level';
import type { Pack } from '../../../engine/pack';
import { isObject } from '../../../formats/checks';
import { readOwnGame } from '../../../formats/own-text';
import { asPackReading, inLevel, MAX_PACK_LEVELS, type PackReading } from '../../../formats/pack';
import { gameJson } from '../../../formats/game-export';
import { loneLevel, packOfOne } from '../../../formats/pack-of-one';
import { TABLES, validInherited } from '../../../formats/schema/inherited';
import { LEVEL_VERSION } from '../../../formats/settings';
import { FIRST, standingAfter } from '../../../formats/winning/terms';
import { MAX_TEXT_BYTES } from '../../../maze/limits';
import { isError, problem } from '../../../maze/problem';
import { rulesFor } from '../../../rules/rule-sets';
import type { SavedDraft } from '../../storage/my-levels';
import {
  type DraftLevel,
  hasBrokenText,
  playedLevel,
  readVersion,
  versionOf,
  versionOfText,
  withInherited,
} from './draft-level';
import { fromSaved } from './saved-level';

export type PackSettings = Omit<Pack, 'version' | 'levels'>;

export interface DraftPack {
  /** The pack's settings. A lone level has none. */
  readonly pack?: PackSettings;
  readonly levels: readonly DraftLevel[];
}

/** A pack always names its rule set, and each of its levels is edited under that one, and with what it inherits. */
export function packContents(settings: PackSettings, levels: readonly DraftLevel[]): DraftPack {
  const rules = rulesFor({ ...settings, levels: [] }).id;
  const inherited = inheritedFrom(settings);
  const own = omitBy(
    pick(settings, 'title', 'author', 'blurb', 'ending', 'interludes', 'lives'),
    isUndefined,
  );
  return {
    pack: { ...own, rules, ...inherited },
    levels: withFootings(
      levels
        .map((one) =>
          one.level.rules === rules ? one : { ...one, level: { ...one.level, rules } },
        )
        .map((one) => withInherited(one, inherited)),
      settings.lives,
    ),
  };
}

function withFootings(levels: readonly DraftLevel[], lives?: number): DraftLevel[] {
  let standing = FIRST;
  return levels.map((version) => {
    const footing = { lives, standing };
    const { map, legend } = playedLevel(version);
    standing = standingAfter(standing, map, legend);
    return isEqual(version.footing, footing) ? version : { ...version, footing };
  });
}

function inheritedFrom(settings: Inherited): Inherited {
  return omitBy(pick(settings, INHERITED), isEmpty);
}

/** Makes a lone level into a pack of one, which takes over its legend, cast and look. */
export function asPack(contents: DraftPack): DraftPack {
  if (contents.pack) return contents;
  const [version] = contents.levels;
  const { level, source } = version;
  const inherited = inheritedFrom(level);
  if (isEmpty(inherited)) return packContents({ rules: level.rules }, [version]);
  // A whole level's text would go on showing those settings, so it stays only if it has to be mended.
  const kept = source?.options || hasBrokenText(version) ? source : undefined;
  const bare = { ...version, level: omit(level, INHERITED), source: kept };
  return packContents({ rules: level.rules, ...inherited }, [bare]);
}

/** Takes a level out of its pack, with all that it inherits. */
export function alone(inPack: DraftLevel): DraftPack {
  const version = omit(inPack, 'footing');
  if (isEmpty(version.inherited)) return { levels: [version] };
  const { source, inherited } = version;
  // The text doesn't have what was inherited, so that is laid over it once it is mended.
  const paths = Object.entries(inherited ?? {}).flatMap(([part, entries]) =>
    isObject(entries) ? Object.keys(entries).map((key) => `${part}.${key}`) : part,
  );
  const kept = source &&
    hasBrokenText(version) && { ...source, edited: [...(source.edited ?? []), ...paths] };
  const level = playedLevel(version);
  return { levels: [{ ...version, level, inherited: undefined, source: kept || undefined }] };
}

/**
 * Replaces the levels. A pack with no title, story, author or lives becomes a lone level again when only
 * one is left.
 */
export function withLevels(
  { pack, levels: before }: DraftPack,
  levels: readonly DraftLevel[],
): DraftPack {
  if (!pack) return { levels };
  const isPlain = before.length > 1 && isEmpty(omit(pack, 'rules', ...INHERITED));
  return levels.length === 1 && isPlain ? alone(levels[0]) : packContents(pack, levels);
}

export function contentsOf(game: Level | Pack): DraftPack {
  if (!('levels' in game)) return { levels: [versionOf(game)] };
  const lone = loneLevel(game);
  if (lone) return contentsOf(lone);
  return packContents(
    game,
    game.levels.map((level) => versionOf(level, inheritedFrom(game))),
  );
}

/** Makes a draft of one of our texts, and keeps any mistake in it. */
export function contentsOfText(text: string, name: string, reading = readOwnGame(text)): DraftPack {
  return packIn(reading) ?? { levels: [versionOfText(text, name)] };
}

export function contentsOfSaved({ pack, levels }: SavedDraft, read = fromSaved): DraftPack {
  if (!pack) return { levels: levels.map((level) => read(level)) };
  const inherited = inheritedFrom(validInherited(pack));
  const versions = levels.map((level) => read(level, inherited));
  return packContents({ ...omit(pack, INHERITED), ...inherited }, versions);
}

/**
 * Makes a draft of a pack that was read. A level with a mistake keeps its own part of the text, to be
 * mended there. Gives null if the text is no pack, or if its syntax or its own settings are wrong.
 */
export function packIn({ lone, written, levels, problems }: PackReading): DraftPack | null {
  const hasOwnError = problems.some((found) => isError(found) && found.level === undefined);
  if (lone || !written || hasOwnError) return null;
  const inherited = inheritedFrom(validInherited(written));
  const versions = levels.map(({ level }, index) => {
    const entry = (written.levels as unknown[])[index];
    const typed = isObject(entry) ? { version: LEVEL_VERSION, ...entry } : (entry ?? null);
    if (level) return versionOf(level, inherited);
    return versionOfText(JSON.stringify(typed, null, 2), undefined, undefined, inherited);
  });
  return packContents({ ...written, ...inherited }, versions);
}

/** Gives the game as it is drawn, including any mistakes. */
export function gameOf({ pack, levels }: DraftPack): Pack {
  if (!pack) return packOfOne(levels[0].level);
  return { version: 1, ...pack, levels: levels.map(({ level }) => omit(level, 'rules')) };
}

export const TOO_MANY_TILES = `There is room for ${TABLES.legend.most} brushes of your own, for tiles and ghosts together. Remove one first.`;
const TOO_MANY_MEMBERS = `A cast has at most ${TABLES.cast.most} ghosts. Remove one first.`;

const TOO_MANY_PICTURES = `A maze has room for ${TABLES.art.most} pictures, those of its pack included. Give one its stock picture back first.`;
export const TOO_MANY_COLORS = `A maze's pictures have room for ${TABLES.palette.most} colours, those of its pack included. Use one that is there already, or paint over one first.`;

/** Says why a draft's legend, cast, art or palette is too large, if it is. */
export function tooManyEntries({ levels }: DraftPack): string | undefined {
  const isPast = (part: keyof typeof TABLES): boolean =>
    levels.some(
      (version) => Object.keys(playedLevel(version)[part] ?? {}).length > TABLES[part].most,
    );
  if (isPast('legend')) return TOO_MANY_TILES;
  if (isPast('cast')) return TOO_MANY_MEMBERS;
  if (isPast('palette')) return TOO_MANY_COLORS;
  const counts = levels.map((version) => picturesIn(playedLevel(version)).length);
  return Math.max(...counts) > TABLES.art.most ? TOO_MANY_PICTURES : undefined;
}

export function tooManyLevels(count: number): string | undefined {
  if (count <= MAX_PACK_LEVELS) return undefined;
  return `A pack holds at most ${MAX_PACK_LEVELS} mazes, and this one would have ${count}.`;
}

/** Says why a draft is too large for a file or a link, if it is. */
export function pastLimits(contents: DraftPack): string | undefined {
  const isTooLarge = (): boolean => new Blob([gameJson(gameOf(contents))]).size > MAX_TEXT_BYTES;
  return (
    tooManyLevels(contents.levels.length) ??
    (isTooLarge()
      ? 'A pack holds at most 1 MB, and this one would be larger. Remove or shrink a maze.'
      : undefined)
  );
}

/** Reads a draft in order to play it. While any of its text has a mistake, there is no pack. */
export function readContents(contents: DraftPack): Pick<PackReading, 'pack' | 'problems'> {
  const { pack, levels } = contents;
  if (!pack) return asPackReading(readVersion(levels[0]));
  const excess = pastLimits(contents);
  if (excess) return { pack: null, problems: [problem('error', 'too-large', excess)] };
  const problems = levels.flatMap((version, index) =>
    readVersion(version)
      .problems.filter(isError)
      .map((found) => inLevel(found, version.level, index)),
  );
  const isPlayable = levels.every((version) => readVersion(version).level);
  return { pack: isPlayable ? gameOf(contents) : null, problems };
}

/**
 * Gives the game to try from a playable level while other levels have errors. It ends before the
 * next broken level. Earlier broken levels get a stand-in, so that this level keeps its number and
 * its speeds.
 */
export function gameFrom(contents: DraftPack, start: number): Pack {
  const game = gameOf(contents);
  const isPlayable = (index: number): boolean => readVersion(contents.levels[index]).level !== null;
  const end = game.levels.findIndex((_, index) => index > start && !isPlayable(index));
  const levels = game.levels.slice(0, end < 0 ? undefined : end);
  return {
    ...game,
    levels: levels.map((level, index) => (isPlayable(index) ? level : levels[start])),
  };
}
