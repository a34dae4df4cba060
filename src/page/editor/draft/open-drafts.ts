import { Draft } from './draft';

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
}
