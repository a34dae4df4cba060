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

/** What a game is called: its title, or else the name of its only maze. */
export function titleOf({ title, levels }: Pick<Pack, 'title' | 'levels'>): string {
  const isAlone = levels.length === 1;
  return title?.trim() || (isAlone ? levels[0].name?.trim() || 'Untitled maze' : 'Untitled pack');
}
