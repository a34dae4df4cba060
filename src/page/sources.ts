// A source is a short text that says where a game comes from.

/** The rule set's own mazes, where the site doesn't list them as a pack. */
export const OWN = 'own';
export const DAILY = 'daily';
/** The link in the address, until it has been read. */
export const LINK = 'link';
/** Followed by a key of `site.packs`. */
export const SITE = 'site:';
/** Followed by a digest of a game that came as a link or a file. */
export const RECEIVED = 'received:';

export function isBuiltIn(source: string): boolean {
  return source === OWN || source.startsWith(SITE);
}

export function isReceived(source: string): boolean {
  return source.startsWith(RECEIVED);
}

/** Any other source is the id of one of My levels. */
export function isDraft(source: string): boolean {
  return !isBuiltIn(source) && !isReceived(source) && source !== DAILY && source !== LINK;
}
