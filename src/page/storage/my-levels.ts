import {
  array,
  boolean,
  type InferOutput,
  literal,
  looseObject,
  nonEmpty,
  number,
  object,
  optional,
  parse,
  pipe,
  record,
  string,
} from 'valibot';
import { inherit } from '../../engine/inherit';
import type { Inherited } from '../../engine/level';
import { Stored } from './stored';

/** The legend, width and maze that were picked for someone else's file. */
const readOptions = looseObject({
  legend: optional(record(string(), string())),
  width: optional(number()),
});

/** Only the outline is checked here. The level reader judges the rest when one is opened. */
const savedLevel = looseObject({
  level: looseObject({ name: optional(string()), map: array(string()) }),
  /** The map as it was typed, kept while it has a mistake. The draft can't be played then. */
  text: optional(string()),
  options: optional(readOptions),
  /** The paths of what was changed in the form since that text was typed, such as `colors.wall`. */
  edited: optional(array(string())),
  /** Whether that text came from another game, whose palette may use the pack's keys for other colours. */
  keysMayClash: optional(boolean()),
  /** The text of the legend, the cast and the pictures, kept while it has a mistake, and what it said before that. */
  legendText: optional(
    object({
      text: string(),
      base: looseObject({}),
      problems: array(
        object({
          severity: literal('error'),
          code: string(),
          message: string(),
          line: optional(number()),
        }),
      ),
    }),
  ),
  /** The file that the map was imported from, kept so that its legend can be changed. */
  imported: optional(looseObject({ text: string(), options: readOptions })),
});

const savedDraft = looseObject({
  /** The pack's own settings, with the legend, cast and look that its levels inherit. A lone level has none. */
  pack: optional(
    looseObject({
      title: optional(string()),
      author: optional(string()),
      blurb: optional(string()),
      ending: optional(string()),
      lives: optional(number()),
    }),
  ),
  levels: pipe(array(savedLevel), nonEmpty()),
  savedAt: number(),
});

export type SavedLevel = InferOutput<typeof savedLevel>;
export type SavedDraft = InferOutput<typeof savedDraft>;

const savedDrafts = record(string(), savedDraft);
/** In version 1 a draft was one level. */
const draftsInVersion1 = record(
  string(),
  looseObject({ ...savedLevel.entries, savedAt: number() }),
);

function fromVersion1(data: unknown): Record<string, SavedDraft> {
  return Object.fromEntries(
    Object.entries(parse(draftsInVersion1, data)).map(([id, { savedAt, ...level }]) => [
      id,
      { levels: [level], savedAt },
    ]),
  );
}

/** The editor's drafts, by id. */
export const myLevels = new Stored<Record<string, SavedDraft>>({
  name: 'levels',
  schema: savedDrafts,
  fallback: {},
  // Version 3 only adds fields. An older tab would erase them, so it mustn't read that version.
  migrations: [fromVersion1, (drafts) => drafts],
});

export function newDraftId(): string {
  return `draft-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
}

export function nameOf({ pack, levels }: SavedDraft): string {
  const first = levels[0].level.name || 'Untitled';
  return pack?.title || (levels.length > 1 ? `${first} and ${levels.length - 1} more` : first);
}

/** Lists the drafts' ids and names, the latest first. */
export function listMyLevels(): { id: string; name: string }[] {
  return Object.entries(myLevels.get())
    .sort(([, a], [, b]) => b.savedAt - a.savedAt)
    .map(([id, draft]) => ({ id, name: nameOf(draft) }));
}

/** Every maze of every draft, with what it inherits from its pack. The latest draft comes first. */
export function listMyMazes(): SavedLevel[] {
  const drafts = myLevels.get();
  return listMyLevels().flatMap(({ id }) => {
    const { pack = {}, levels } = drafts[id];
    return levels.map((saved) => ({
      ...saved,
      level: inherit(pack as Inherited, saved.level as SavedLevel['level'] & Inherited),
    }));
  });
}
