import type { App } from '../page/app';
import { byId, element } from '../page/dom';

/** Adds what needs a server to the page. It runs only on a site that has one. */
export function goOnline(app: App): void {
  const openRooms = (code?: string): void =>
    app.load(import('./lobby/door'), 'together', ({ openDoor }) => openDoor(app, code));
  const button = element('button', '', 'Play online');
  button.id = 'play-online';
  button.onclick = () => openRooms();
  byId('title-friends').append(button);

  const code = new URLSearchParams(location.search).get('room');
  if (code !== null) openRooms(code);
}
