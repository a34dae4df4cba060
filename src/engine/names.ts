// What players are told that ghosts and tiles are called.
import type { Tile } from '../maze/tiles';
import type { GhostRole } from './ghost-roles';

/** The name that a level gives a ghost or a tile, if it gives one. */
export function givenName(named: Pick<GhostRole, 'name'> | Tile['own']): string | undefined {
  return named?.name?.trim() || undefined;
}

/** What to call a ghost in a sentence. */
export function ghostName(role: GhostRole): string {
  return givenName(role) ?? `the ${role.id} ghost`;
}
