import { type FSWatcher, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { debounce } from 'lodash-es';

const SOURCE_FOLDERS = ['src', 'styles', 'audio'];
const AT_ROOT = [...SOURCE_FOLDERS, 'index.html'];
/** Matches tests, and the swap and backup files of editors. */
const IGNORED = /^[.#]|~$|\.test\.ts$/;
/** One save is often several writes, so the watcher waits this long for more. */
const SETTLE_MS = 25;

/**
 * Calls `onSave` as soon as a source changes. esbuild's watcher polls, which can take two seconds.
 * Node's recursive one watches files on Linux, and loses those that an editor saves by renaming.
 */
export function watchSources(root: string, onSave: () => void): void {
  let watchers: FSWatcher[] = [];
  const changed = debounce(() => {
    watchFolders();
    onSave();
  }, SETTLE_MS);

  function watchTree(folder: string): FSWatcher[] {
    try {
      const inner = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isDirectory());
      const own = watch(folder, (_, name) => IGNORED.test(name ?? '') || changed());
      return [own, ...inner.flatMap(({ name }) => watchTree(join(folder, name)))];
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
      throw error;
    }
  }

  // Renews the watchers, since folders come and go. The old ones stay until the new ones are on.
  function watchFolders(): void {
    const old = watchers;
    watchers = [
      watch(root, (_, name) => AT_ROOT.includes(name ?? '') && changed()),
      ...SOURCE_FOLDERS.flatMap((name) => watchTree(join(root, name))),
    ].map((watcher) => watcher.on('error', changed));
    for (const watcher of old) watcher.close();
  }

  watchFolders();
}
