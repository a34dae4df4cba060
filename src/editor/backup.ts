import { getDotPath, literal, record, safeParse, strictObject, string } from 'valibot';
import { isObject } from '../formats/checks';
import { parseJson } from '../formats/json';
import { newerVersion } from '../formats/settings';
import { describeProblem, type Problem, problem } from '../maze/problem';
import { myLevels, newDraftId, savedDraft, type SavedDraft } from '../storage/my-levels';

const BACKUP_VERSION = 1;
/** More than a browser's storage holds. */
export const MAX_BACKUP_BYTES = 10_000_000;
const BACKUP_START = /^\s*\{\s*"version"\s*:\s*\d+\s*,?\s*"myLevels"/;

const backup = strictObject({
  version: literal(BACKUP_VERSION),
  myLevels: record(string(), savedDraft),
});

/** All of My levels as one file, unfinished text included. */
export function backupText(): string {
  return `${JSON.stringify({ version: BACKUP_VERSION, myLevels: myLevels.get() }, null, 1)}\n`;
}

export function isBackup(text: string): boolean {
  return BACKUP_START.test(text);
}

/**
 * Adds a backup's levels to My levels, and says what happened. It never replaces one: a level that
 * has changed since comes back beside it.
 */
export function restoreBackup(text: string): { ok: boolean; message: string } {
  const { value, problems } = parseJson(text);
  const version = isObject(value) ? value.version : undefined;
  const fault =
    problems.at(0) ?? newerVersion('backup', version, BACKUP_VERSION) ?? backupProblem(value);
  if (fault) return { ok: false, message: `Nothing was restored. ${describeProblem(fault)}` };

  const offered = Object.entries((value as { myLevels: Record<string, SavedDraft> }).myLevels);
  const present = myLevels.get();
  const known = new Set(Object.values(present).map(contentOf));
  const added = offered
    .filter(([, draft]) => !known.has(contentOf(draft)))
    .map(
      ([id, draft]) =>
        [id in present || !id.startsWith('draft-') ? newDraftId() : id, draft] as const,
    );
  myLevels.update((all) => ({ ...all, ...Object.fromEntries(added) }));
  const skipped = offered.length - added.length;
  const message = `Restored ${added.length} of ${offered.length} levels.${skipped > 0 ? ' The rest were here already.' : ''}`;
  return { ok: true, message };
}

function backupProblem(value: unknown): Problem | undefined {
  const [issue] = safeParse(backup, value, { abortEarly: true }).issues ?? [];
  return (
    issue &&
    problem(
      'error',
      'bad-backup',
      `This is no backup of My levels. At ${getDotPath(issue) ?? 'its start'}: ${issue.message}.`,
    )
  );
}

function contentOf({ level, text }: SavedDraft): string {
  return JSON.stringify([level, text]);
}
