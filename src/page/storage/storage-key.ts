import { site } from '../../site';

/** The name of every stored value. Each needs a label in the notice of a failed save, and a row in `page/backup/parts.ts`. */
export type StoredName =
  | 'choice'
  | 'collection'
  | 'continued'
  | 'daily'
  | 'levels'
  | 'medals'
  | 'outbox'
  | 'outcomes'
  | 'persistence'
  | 'playtests'
  | 'progress'
  | 'replays'
  | 'rooms'
  | 'scores'
  | 'sessions'
  | 'settings'
  | 'unfinished';

/**
 * The site's own name for a key or a lock, which all the sites of an origin share. The site's part
 * holds no dot, so no site's keys can start with another's.
 */
export function storageKey(name: string): string {
  return `${encodeURIComponent(site.storageName).replaceAll('.', '%2E')}.${name}`;
}
