import { levelsOf } from '../engine/inherit';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';

/** Makes a lone maze into a pack. */
export function packOfOne(level: Level): Pack {
  return { version: 1, ...(level.rules && { rules: level.rules }), levels: [level] };
}

/** Gives the only maze of a pack, if the pack has no settings of its own to add to it. */
export function loneLevel(pack: Pack): Level | undefined {
  const { title, author, blurb, ending, interludes, rules, lives } = pack;
  const levels = levelsOf(pack);
  const isPlain = !title && !author && !blurb && !ending && !interludes && lives === undefined;
  return isPlain && levels.length === 1 && rules === levels[0].rules ? levels[0] : undefined;
}

export function asPack(game: Level | Pack): Pack {
  return 'levels' in game ? game : packOfOne(game);
}

/** A game's title, or else the name of its only maze, if it has either. */
export function nameOf({ title, levels }: Pick<Pack, 'title' | 'levels'>): string | undefined {
  return title?.trim() || (levels.length === 1 && levels[0].name?.trim()) || undefined;
}

/** What a game is called, even if it has no name. */
export function titleOf(pack: Pick<Pack, 'title' | 'levels'>): string {
  return nameOf(pack) ?? (pack.levels.length === 1 ? 'Untitled maze' : 'Untitled pack');
}
