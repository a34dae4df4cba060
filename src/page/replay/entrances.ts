import type { Game } from '../../engine/game';
import type { Recording } from '../../engine/recording';
import type { App } from '../app';
import { byId } from '../dom';

// The only replay code in the first load: it fetches the rest when a player asks for it.

/** Replays arrive by link, by the title screen's button, or dropped on the title screen. */
export function listenForReplays(app: App): void {
  const openLink = (): void => {
    if (!location.hash.startsWith('#replay=')) return;
    app.load(import('./open'), 'replay', (part) => part.openLink(app));
  };
  const openFile = (file?: File): void => {
    if (file) app.load(import('./open'), 'replay', (part) => part.openFile(app, file));
  };
  const picker = byId<HTMLInputElement>('replay-file');
  byId('open-replay').onclick = () => picker.click();
  picker.onchange = () => {
    openFile(picker.files?.[0]);
    // Otherwise picking the same file again would be no change.
    picker.value = '';
  };
  for (const type of ['dragover', 'drop'] as const) {
    window.addEventListener(type, (event) => {
      if (app.screens.current?.id !== 'title') return;
      event.preventDefault();
      if (type === 'drop') openFile(event.dataTransfer?.files[0]);
    });
  }
  window.addEventListener('hashchange', openLink);
  openLink();
}

/** Makes the end screen's replay buttons work on this game. */
export function offerReplay(app: App, game: Game, recording: Recording): void {
  byId('replay-remark').replaceChildren();
  for (const action of ['watch', 'save', 'copy'] as const) {
    byId(`${action}-replay`).onclick = () =>
      app.load(import('./end-actions'), 'replay', (part) => part[action]({ app, game, recording }));
  }
}
