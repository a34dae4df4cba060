// Who and what is in a game, once each, however many of its levels they are in.
import { isEqual, sortBy, uniqBy } from 'lodash-es';
import { castMember, DRAWN_GHOSTS, type GhostRole, ghostRoles } from '../../engine/ghost-roles';
import type { Level } from '../../engine/level';
import { givenName } from '../../engine/names';
import type { RuleSet } from '../../engine/rule-set';
import { mazeOf, UnplayableLevel } from '../../engine/stage';
import type { Maze } from '../../maze/maze';
import type { Tile } from '../../maze/tiles';
import { describeTile } from './tile-words';

/** A ghost with a level that it is in, whose palette colours its picture. */
export interface GhostInLevel {
  readonly role: GhostRole;
  readonly level: Level;
}

export interface TileInLevel {
  readonly tile: Tile;
  readonly level: Level;
}

/** Each level's ghosts, twins included. */
export function ghostsByLevel(rules: RuleSet): GhostInLevel[][] {
  return inEachLevel(rules, (level, maze, number) =>
    ghostRoles(rules, level, maze, number).map((role) => ({ role, level })),
  );
}

/** Each ghost as it first appears. Ghosts with one name are one, and so are nameless ghosts with one id. */
export function castOf(rules: RuleSet): GhostInLevel[] {
  const all = ghostsByLevel(rules).flat();
  const named = all.filter(({ role }) => givenName(role));
  const known = all.map((ghost) =>
    givenName(ghost.role) ? ghost : (named.find((other) => isNamedAs(ghost, other)) ?? ghost),
  );
  return uniqBy(known, ({ role }) => JSON.stringify(givenName(role)?.toLowerCase() ?? [role.id]));
}

/** The tiles of the legend that some map uses. Those that do nothing come last, if they have a name. */
export function ownTilesOf(rules: RuleSet): TileInLevel[] {
  const used = inEachLevel(rules, (level, { usedTiles }) =>
    usedTiles.flatMap((tile) => {
      const { own } = tile;
      if (!own || own.ghost !== undefined) return [];
      const [name, words] = [givenName(own), describeTile(own)];
      const isScenery = words === '' || own.blocks === 'all';
      const key = JSON.stringify(name?.toLowerCase() ?? [tile.symbol, words]);
      return isScenery && !name ? [] : [{ tile, level, key, isScenery }];
    }),
  );
  return sortBy(uniqBy(used.flat(), 'key'), 'isScenery');
}

/**
 * Whether a nameless ghost is one that is named elsewhere. Levels borrow ids such as `red` for
 * characters of their own, so two ghosts with such an id must also look alike.
 */
function isNamedAs({ role }: GhostInLevel, { role: named, level }: GhostInLevel): boolean {
  if (role.id !== named.id) return false;
  const isBorrowed = DRAWN_GHOSTS.includes(role.id) && !castMember(role.id, level);
  return !isBorrowed || (role.color === named.color && isEqual(role.art, named.art));
}

/** Levels with errors are left out. A built-in one shows its errors when a game reaches it. */
function inEachLevel<T>(
  { levels }: RuleSet,
  find: (level: Level, maze: Maze, number: number) => T[],
): T[][] {
  return levels.flatMap((level, index) => {
    try {
      return [find(level, mazeOf(level), index + 1)];
    } catch (error) {
      if (error instanceof UnplayableLevel) return [];
      throw error;
    }
  });
}
