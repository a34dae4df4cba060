// What players are told that ghosts and tiles are called.
import { upperFirst } from 'lodash-es';
import type { Tile } from '../maze/tiles';
import { DRAWN_GHOSTS, type GhostRole } from './ghost-roles';

/** The name that a level gives a ghost or a tile, if it gives one. */
export function givenName(named: Pick<GhostRole, 'name'> | Tile['own']): string | undefined {
  return named?.name?.trim() || undefined;
}

/** A ghost's given name. Without one, a ghost with a picture and an id of its own goes by that id. */
export function properName(role: GhostRole): string | undefined {
  const goesById = role.art !== undefined && !DRAWN_GHOSTS.includes(role.id);
  return givenName(role) ?? (goesById ? asName(role.id) || role.id : undefined);
}

/** Makes `big-tom` or `bigTom` into "Big Tom". Lodash's `startCase` would add 4 kB to every exported game. */
function asName(id: string): string {
  const words = id.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
  return words.map(upperFirst).join(' ');
}

/** What to call a ghost in a sentence. */
export function ghostName(role: GhostRole): string {
  return properName(role) ?? (role.art ? `the ${role.id} enemy` : `the ${role.id} ghost`);
}

/** Ghosts with pictures of their own may be cats or robots, so players are told of enemies. */
export function areEnemies(ghosts: readonly GhostRole[]): boolean {
  return ghosts.some(({ art }) => art !== undefined);
}
