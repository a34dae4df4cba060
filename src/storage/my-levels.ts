import { array, type InferOutput, looseObject, number, optional, record, string } from 'valibot';
import { Stored } from './stored';

/** The legend, width and maze that were picked for someone else's file. */
const readOptions = looseObject({
  legend: optional(record(string(), string())),
  width: optional(number()),
});

/** Only the outline is checked here. The level reader judges the rest when one is opened. */
export const savedDraft = looseObject({
  level: looseObject({ name: optional(string()), map: array(string()) }),
  /** The map as it was typed, kept while it has a mistake. The draft can't be played then. */
  text: optional(string()),
  options: optional(readOptions),
  /** The settings that were changed in the form since that text was typed. */
  edited: optional(array(string())),
  /** The file that the map was imported from, kept so that its legend can be changed. */
  imported: optional(looseObject({ text: string(), options: readOptions })),
  savedAt: number(),
});

export type SavedDraft = InferOutput<typeof savedDraft>;

/** The editor's drafts, by id. */
export const myLevels = new Stored<Record<string, SavedDraft>>({
  name: 'levels',
  schema: record(string(), savedDraft),
  fallback: {},
});

export function newDraftId(): string {
  return `draft-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
}

export function nameOf({ level }: SavedDraft): string {
  return level.name || 'Untitled';
}

/** Ids and names, the latest first. */
export function listMyLevels(): { id: string; name: string }[] {
  return Object.entries(myLevels.get())
    .sort(([, a], [, b]) => b.savedAt - a.savedAt)
    .map(([id, draft]) => ({ id, name: nameOf(draft) }));
}
