import { BadBackup, readBackup } from './format';

/** What restoring did, in the player's words. */
export interface Report {
  readonly ok: boolean;
  /** What is new or better, such as "3 medals". */
  readonly added: readonly string[];
  /** Sentences on what was kept out, or on why nothing was restored. */
  readonly notes: readonly string[];
}

const NO_ROOM =
  "This browser's storage is blocked, or too full for the backup. Remove some levels or collected games, and try again.";

/** Merges a backup into what is stored. If any part can't be read or saved, nothing changes. */
export function restoreBackup(text: string): Report {
  let offered;
  try {
    offered = readBackup(text);
  } catch (error) {
    if (error instanceof BadBackup) return refusal(error.message);
    throw error;
  }
  const merged = offered.map(([{ stored, merge }, theirs]) => ({
    stored,
    ...merge(stored.get(), theirs),
  }));
  const changed = merged.filter(({ added }) => added.length > 0);
  const undos: (() => void)[] = [];
  for (const { stored, value } of changed) {
    const undo = stored.tryToSave(value);
    if (!undo) {
      // The last comes first, so that each old value finds the room that it had.
      for (const undoEarlier of undos.reverse()) undoEarlier();
      return refusal(NO_ROOM);
    }
    undos.push(undo);
  }
  return {
    ok: true,
    added: changed.flatMap(({ added }) => added),
    notes: merged.flatMap(({ notes }) => notes),
  };
}

export function refusal(reason: string): Report {
  return { ok: false, added: [], notes: [reason] };
}

/** A report's first sentence. */
export function headlineOf({ ok, added, notes }: Report): string {
  if (!ok) return 'Nothing was restored.';
  if (added.length > 0) return `Added ${new Intl.ListFormat('en-GB').format(added)}.`;
  return notes.length > 0
    ? 'Nothing was added.'
    : 'Nothing was added: this browser has it all already.';
}

export function describeReport(report: Report): string {
  return [headlineOf(report), ...report.notes].join(' ');
}
