import { site } from '../../site';

/** The name of every stored value. The notice of a failed save must have a label for each. */
export type StoredName =
  | 'choice'
  | 'collection'
  | 'daily'
  | 'levels'
  | 'medals'
  | 'outbox'
  | 'outcomes'
  | 'playtests'
  | 'progress'
  | 'replays'
  | 'rooms'
  | 'scores'
  | 'sessions'
  | 'settings';

/**
 * The site's own name for a key or a lock, which all the sites of an origin share. The site's part
 * holds no dot, so no site's keys can start with another's.
 */
export function storageKey(name: string): string {
  return `${encodeURIComponent(site.storageName).replaceAll('.', '%2E')}.${name}`;
}
