import type { App } from './app';
import { SERVER } from './server-address';

/** Opens what the page's address asks for: a shared level, the editor, or a room. */
export function followLinks(app: App): void {
  const openLevel = (): void => {
    if (location.hash.startsWith('#map=')) app.showTitle().pickMaze('link');
  };
  window.addEventListener('hashchange', openLevel);
  openLevel();

  const query = new URLSearchParams(location.search);
  if (query.has('edit')) app.edit();
  // Where there is a server, the online code opens the room.
  if (query.has('room') && !SERVER) {
    app.showTitle(app.choice, 'This site has no server, so it has no rooms.');
  }
}
