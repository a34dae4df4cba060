import { isEqual, size } from 'lodash-es';
import { getDotPath, literal, picklist, safeParse, strictObject } from 'valibot';
import { isObject } from '../../../formats/checks';
import { parse, slipProblem } from '../../../formats/parse';
import { newerVersion } from '../../../formats/settings';
import { describeProblem, type Problem, problem } from '../../../maze/problem';
import {
  draftsInVersion1,
  fromVersion1,
  myLevels,
  newDraftId,
  type SavedDraft,
  savedDrafts,
} from '../../storage/my-levels';

type Drafts = Record<string, SavedDraft>;

const BACKUP_VERSION = 3;

const firstBackup = strictObject({ version: literal(1), myLevels: draftsInVersion1 });
const backup = strictObject({ version: picklist([2, BACKUP_VERSION]), myLevels: savedDrafts });

/** Writes all of My levels as one file, including any unfinished text. */
export function backupText(): string {
  return `${JSON.stringify({ version: BACKUP_VERSION, myLevels: myLevels.get() }, null, 1)}\n`;
}

/**
 * Adds a backup's levels to My levels, and says what happened. It never replaces one: a level that
 * has changed since comes back beside it.
 */
export function restoreBackup(text: string): { ok: boolean; message: string } {
  const { value, slip } = parse(text);
  const version = isObject(value) ? value.version : undefined;
  const fault =
    (slip && slipProblem(slip)) ??
    newerVersion('backup', version, BACKUP_VERSION) ??
    backupProblem(value);
  if (fault) return { ok: false, message: `Nothing was restored. ${describeProblem(fault)}` };

  const { myLevels: drafts } = value as { myLevels: Drafts };
  const before = size(myLevels.get());
  myLevels.update((all) => withDrafts(all, version === 1 ? fromVersion1(drafts) : drafts));
  const [added, offered] = [size(myLevels.get()) - before, Object.keys(drafts).length];
  const rest = added < offered ? ' The rest were here already.' : '';
  return { ok: true, message: `Restored ${added} of ${offered} levels.${rest}` };
}

/** Brings in what was drawn in a tab that was left open on an older release. */
export function takeOlderTabsWork(): void {
  myLevels.takeSpare(withDrafts);
}

/** Adds the drafts that aren't there yet, and replaces none. */
function withDrafts(present: Drafts, offered: Drafts): Drafts {
  const known = Object.values(present).map(contentOf);
  const isNew = (content: unknown): boolean => !known.some((one) => isEqual(one, content));
  const added = Object.entries(offered)
    .filter(([, draft]) => isNew(contentOf(draft)))
    .map(([id, draft]) => [id in present || !id.startsWith('draft-') ? newDraftId() : id, draft]);
  return { ...present, ...Object.fromEntries(added) };
}

function backupProblem(value: unknown): Problem | undefined {
  const schema = isObject(value) && value.version === 1 ? firstBackup : backup;
  const [issue] = safeParse(schema, value, { abortEarly: true }).issues ?? [];
  return (
    issue &&
    problem(
      'error',
      'bad-backup',
      `This is no backup of My levels. At ${getDotPath(issue) ?? 'its start'}: ${issue.message}.`,
    )
  );
}

/** What makes two drafts the same. They aren't compared as text, because reading one from storage reorders its keys. */
function contentOf({ pack, levels }: SavedDraft): unknown {
  return [pack, levels.map(({ level, text, legendText }) => [level, text, legendText?.text])];
}
