// Saves a backup as a file, and restores one. Settings and the editor share this.
import { decode } from '../../formats/decode';
import { site } from '../../site';
import { backupText } from './format';
import { refusal, type Report, restoreBackup } from './restore';
import { dateAt } from '../storage/daily';
import { askToKeepStorage } from '../storage/persistence';
import { download } from '../ui/share';

/** Browsers store up to 5.3 million characters for a site, and each takes up to 3 bytes in a file. */
export const MAX_BACKUP_BYTES = 20_000_000;

/** Starts the download, and returns a sentence that says so. */
export function saveBackupFile(): string {
  const name = `${site.storageName}-backup-${dateAt()}.json`;
  download(name, backupText());
  return `Saving ${name}.`;
}

export async function restoreBackupFile(file: File): Promise<Report> {
  if (file.size > MAX_BACKUP_BYTES) {
    return refusal(`${file.name} is over ${MAX_BACKUP_BYTES / 1e6} MB, the limit for a backup.`);
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refusal(`${file.name} can't be read.`);
  return restoreBackupText(decode(new Uint8Array(bytes)));
}

export function restoreBackupText(text: string): Report {
  const report = restoreBackup(text);
  if (report.added.length > 0) {
    // The page follows this event when another tab saves, and so it now shows what was restored.
    window.dispatchEvent(new StorageEvent('storage'));
    askToKeepStorage();
  }
  return report;
}
