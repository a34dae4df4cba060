import { noop } from 'lodash-es';
import type { App } from '../page/app';
import { byId, element } from '../page/dom';
import { loadStyles } from '../page/lazy';
import { SERVER } from '../page/server-address';
import { Account } from './account/account';
import { AccountScreen } from './account/account-screen';
import { Client } from './client';
import { EndPanel } from './scores/end-panel';
import { LeaderboardScene } from './scores/leaderboard-scene';
import { Outbox } from './scores/outbox';

/** Adds what needs a server to the page. It runs only on a site that has one. */
export function goOnline(app: App): void {
  if (SERVER) offerScores(app, new Client(SERVER.href));
  offerRooms(app);
}

function offerRooms(app: App): void {
  const openRooms = (code?: string): void =>
    app.load(import('./lobby/door'), 'together', ({ openDoor }) => openDoor(app, code));
  byId('title-friends').append(button('play-online', 'Play online', () => openRooms()));

  const code = new URLSearchParams(location.search).get('room');
  if (code !== null) openRooms(code);
}

/** All of this loads now: by the end of a game, the server that has the files may be down. */
function offerScores(app: App, client: Client): void {
  loadStyles('online').catch(noop);
  const account = new Account(client);
  const outbox = new Outbox(client, account);
  const services = { app, client, account, outbox };
  const accountScreen = new AccountScreen(services);
  const endPanel = new EndPanel(services, accountScreen);
  const leaderboard = new LeaderboardScene(services);

  const accountButton = button('open-account', '', () => accountScreen.open());
  const boardButton = button('open-leaderboard', 'Leaderboard', () => leaderboard.open());
  byId('title-friends').after(element('div', 'row', boardButton, accountButton));

  const showScores = (): void => {
    void endPanel.refresh();
    if (app.scene === leaderboard) void leaderboard.refresh();
  };
  const send = (): void => void outbox.send();
  const followAccount = (): void => {
    accountButton.textContent = account.session ? 'Account' : 'Sign in';
    showScores();
    send();
  };
  outbox.onChange = showScores;
  account.onChange = followAccount;
  followAccount();
  window.addEventListener('storage', ({ key }) => {
    if (key?.startsWith('gridchomp.sessions')) followAccount();
    else if (key?.startsWith('gridchomp.outbox')) showScores();
  });
  window.addEventListener('online', send);
  window.addEventListener('focus', send);
  app.online = {
    advance: (ticks) => outbox.advance(ticks),
    gameOver: (game, recording, choice) => endPanel.show(game, recording, choice),
  };
}

function button(id: string, label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(element('button', '', label), { id, onclick });
}
