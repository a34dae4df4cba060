import { Online } from '../online/online';
import type { ExtraRoutes, MainRoutes } from '../extra-routes';
import { multiplayerMazes } from '../screens/multiplayer/mazes';

/** The online part, joined to the site's routes. */
export function siteOnline(server: URL, main: MainRoutes, extra: ExtraRoutes): Online {
  return new Online(server, main.display, main.navigation, {
    mazes: () => multiplayerMazes(main.selection.choice),
    watch: (text, player) => extra.watchText(text, player),
    showMenu: (menu) => extra.showOnlineMenu(menu),
  });
}
