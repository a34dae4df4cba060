// What each address opens, and the parts of the site that load on demand.
import type { DraftSource, Editor } from './editor/editor';
import { loadStyles } from './load-styles';
import type { Online } from './online/online';
import { gameLinkIn } from './picking/game-address';
import type { Scenes } from './scenes';
import { replayInLink } from './screens/replay/open-replay';

export type { DraftSource, Editor, Online };

interface Route {
  matches(url: URL): boolean;
  /** `state` is what the entry's scene left in the history before a reload. */
  open(scenes: Scenes, url: URL, state: unknown): void;
}

/** The first that matches wins. Any other address is the title screen's: see `GameAddress`. */
export const ROUTES: readonly Route[] = [
  {
    matches: ({ hash }) => hash.startsWith('#replay=') && hash.includes('&challenge='),
    open: (scenes, { hash }) => scenes.openChallenge(hash),
  },
  {
    matches: ({ hash }) => hash.startsWith('#replay='),
    open: (scenes, { hash }) => scenes.openReplay((run) => replayInLink(hash, run), '', 'replace'),
  },
  {
    matches: ({ searchParams }) => searchParams.has('edit'),
    open: (scenes, url, state) =>
      scenes.edit({ ...(state as DraftSource), link: gameLinkIn(url) }, 'replace'),
  },
  {
    matches: ({ searchParams }) => searchParams.has('room'),
    open: (scenes, { searchParams }) =>
      scenes.goOnline((online) => online.joinRoom(searchParams.get('room') ?? '')),
  },
];

/** Each of these fetches a part's code the first time that it is called. */
export const load = {
  editor: () => import('./editor/editor'),
  editorStyles: (version: string) => loadStyles(`./editor.css${version}`),
  online: () => import('./online/online'),
  backup: () => import('./backup/backup-scene'),
  fileReader: () => import('./game-in-file'),
};

/** Whether a hash is one of the site's links, and not just an anchor. */
export function isLink(hash: string): boolean {
  return /^#(map|pack|replay)=/.test(hash);
}

/** The title screen's address, which is the given one without what leads to another scene. */
export function homeAddress(url: URL): string {
  url.hash = '';
  for (const name of ['edit', 'room']) url.searchParams.delete(name);
  return url.href;
}
