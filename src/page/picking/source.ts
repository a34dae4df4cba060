import { picturesIn } from '../../engine/art';
import { levelsOf } from '../../engine/inherit';
import type { Pack } from '../../engine/pack';
import type { RuleSet } from '../../engine/rule-set';
import { isOwnGame } from '../../engine/setup';
import type { Site } from '../../formats/site';

/** Where a game comes from. */
export type Source =
  /** A rule set's own mazes, where the site doesn't list them as a pack. */
  | { readonly kind: 'own'; readonly rules: RuleSet }
  /** One of the packs in src/site.ts. */
  | { readonly kind: 'site'; readonly id: string; readonly pack: Pack }
  /** The daily of a UTC date. With no date it is today's, whichever day that is. */
  | { readonly kind: 'daily'; readonly date?: string }
  /** A link that hasn't been read yet. Once it has, its game counts as received. */
  | { readonly kind: 'link'; readonly hash: string }
  /** A game that came as a link or a file, by its id in the collection. */
  | { readonly kind: 'received'; readonly id: string }
  /** One of the editor's drafts. */
  | { readonly kind: 'draft'; readonly id: string };

export const DAILY: Source = { kind: 'daily' };

/** The id of a received game is this, followed by a digest of the game. */
export const RECEIVED = 'received:';

export function siteSource(id: string, packs: Site['packs']): Source {
  return { kind: 'site', id, pack: packs[id] };
}

/** A rule set's own mazes come from the site's pack of them, if it lists one. */
export function ownSource(rules: RuleSet, packs: Site['packs']): Source {
  const id = Object.keys(packs).find((id) => isOwnGame({ rules, pack: packs[id] }));
  return id === undefined ? { kind: 'own', rules } : siteSource(id, packs);
}

/** Whether the title screen offers to remix a game: it is someone else's, or a campaign with a look of its own. */
export function isRemixed(source: Source): boolean {
  return source.kind === 'site' ? hasOwnLook(source.pack) : source.kind === 'received';
}

/** Whether a pack has pictures, a wall style or colours for all of its mazes. */
export function hasOwnLook(pack: Pack): boolean {
  if (pack.colors) return true;
  return levelsOf(pack).some((level) => level.walls ?? picturesIn(level).length > 0);
}

/** A name that no other game has. */
export function nameOfSource(source: Source): string {
  return source.kind === 'own' ? source.rules.id : storedSource(source);
}

/** The text that the last choice is stored as, beside its rule set. */
export function storedSource(source: Source): string {
  if (source.kind === 'site') return `site:${source.id}`;
  return 'id' in source ? source.id : source.kind;
}

/** Undoes `storedSource`. It gives nothing for a pack that the site no longer has. */
export function sourceStoredAs(
  text: string,
  rules: RuleSet,
  packs: Site['packs'],
): Source | undefined {
  if (text === 'own') return ownSource(rules, packs);
  if (text === 'daily') return DAILY;
  if (text.startsWith('site:')) {
    const id = text.slice('site:'.length);
    return Object.hasOwn(packs, id) ? siteSource(id, packs) : undefined;
  }
  return { kind: text.startsWith(RECEIVED) ? 'received' : 'draft', id: text };
}
