import type { App } from './app';
import { byId } from './dom';

/** The buttons that do the same in every scene. */
export function wireButtons(app: App): void {
  byId('pause-button').onclick = () => app.command('pause');
  byId('mute-button').onclick = () => app.command('mute');
  byId('sofa').onclick = () =>
    app.load(import('./sofa/seating'), 'together', (part) => part.openSeating(app));
  byId('title-settings').onclick = byId('pause-settings').onclick = () =>
    app.load(import('./settings/settings-screen'), 'settings', (part) => part.openSettings(app));

  // A click must not leave focus on these, or Enter would press them again instead of starting.
  for (const id of ['hud-buttons', 'practice']) {
    byId(id).onmousedown = (event) => event.preventDefault();
  }
}
