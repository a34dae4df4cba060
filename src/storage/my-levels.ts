import { array, type InferOutput, looseObject, number, optional, record, string } from 'valibot';
import { Stored } from './stored';

/** Only the outline is checked here. The level reader judges the rest when one is opened. */
const draft = looseObject({
  level: looseObject({ name: optional(string()), map: array(string()) }),
  /** The map as it was typed, kept while it has a mistake that the grid can't show. */
  text: optional(string()),
  /** The legend and width that were picked for that text. */
  options: optional(
    looseObject({ legend: optional(record(string(), string())), width: optional(number()) }),
  ),
  savedAt: number(),
});

export type SavedDraft = InferOutput<typeof draft>;

/** The editor's drafts, by id. */
export const myLevels = new Stored<Record<string, SavedDraft>>({
  name: 'levels',
  schema: record(string(), draft),
  fallback: {},
});

/** Ids and names, the latest first. */
export function listMyLevels(): { id: string; name: string }[] {
  return Object.entries(myLevels.get())
    .sort(([, a], [, b]) => b.savedAt - a.savedAt)
    .map(([id, { level }]) => ({ id, name: level.name || 'Untitled' }));
}
