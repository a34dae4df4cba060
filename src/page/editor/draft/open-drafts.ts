import { uniqBy } from 'lodash-es';
import { levelsOf } from '../../../engine/inherit';
import type { Level } from '../../../engine/level';
import { RULE_SETS } from '../../../rules/rule-sets';
import { site } from '../../../site';
import { listMyLevels } from '../../storage/my-levels';
import { Draft } from './draft';
import { contentsOf, type DraftPack } from './draft-pack';

/** Each built-in maze once, under the rules of the first pack or rule set that has it. */
export const SHIPPED = uniqBy(
  [
    ...Object.values(site.packs),
    ...RULE_SETS.map(({ id, levels }) => ({ rules: id, levels })),
  ].flatMap((pack) => levelsOf(pack).map((level) => ({ ...level, rules: pack.rules }))),
  'map',
);

export function copyOfShipped(level: Level): DraftPack {
  return contentsOf({ ...level, name: `My ${level.name ?? 'maze'}` });
}

/** The drafts that this page has had on show. Each keeps its history while another is in front. */
export class OpenDrafts {
  private readonly drafts = new Map<string, Draft>();

  keep(draft: Draft): void {
    this.drafts.set(draft.id, draft);
  }

  /** A stored draft, with whatever other tabs have done to it since. Null if it isn't stored. */
  open(id: string): Draft | null {
    const kept = this.drafts.get(id);
    if (!kept?.saved) return Draft.open(id);
    return kept.catchUp() ? kept : null;
  }

  /** The draft that was last worked on, or on a first visit a copy of the first built-in maze. */
  latest(): Draft {
    const [latest] = listMyLevels();
    return (latest && this.open(latest.id)) ?? new Draft(copyOfShipped(SHIPPED[0]));
  }
}
