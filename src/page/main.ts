import { App } from './app';
import { choiceFromUrl } from './choice';
import { startClock } from './clock';
import { byId } from './dom';
import { Gamepads } from './input/gamepads';
import { listenToKeyboard } from './input/keyboard';
import { listenToTouch } from './input/touch';
import { countDownToOffline } from './offline/register';
import { VERSION_QUERY } from './offline/version';
import { listenForReplays } from './replay/entrances';
import { drawLogo } from './screens/logo';
import { SERVER } from './server-address';
import { applySettings, SYSTEM_PREFERENCES } from './settings/apply';
import { Sound } from './sound/sound';

/** The files in audio/, by name. The build fills this in. */
declare const AUDIO_FILES: Record<string, string>;

const { choice, complaints } = choiceFromUrl(location.search);
const app = new App(new Sound(AUDIO_FILES), choice);

listenToKeyboard(app);
listenToTouch(app);
byId('pause-button').onclick = () => app.command('pause');
byId('mute-button').onclick = () => app.command('mute');
// A click must not leave focus on these, or Enter would press them again instead of starting.
byId('hud-buttons').onmousedown = byId('practice').onmousedown = (event) => event.preventDefault();

const interrupt = (reason: string): void => app.scene?.interrupt?.(reason);
window.addEventListener('blur', () => interrupt('The window lost focus.'));
document.addEventListener('visibilitychange', () => {
  if (document.hidden) interrupt('The tab was hidden.');
});
for (const preference of Object.values(SYSTEM_PREFERENCES))
  preference.onchange = () => applySettings(app);
byId('title-settings').onclick = byId('pause-settings').onclick = () =>
  app.load(import('./settings/settings-screen'), 'settings', ({ openSettings }) =>
    openSettings(app),
  );

const gamepads = new Gamepads(app);
startClock({
  advance(ticks) {
    gamepads.poll();
    countDownToOffline(ticks);
    app.scene?.advance?.(ticks);
  },
  overslept: () => interrupt('The game was asleep for a while.'),
});

drawLogo(byId('logo-walls'));
app.showTitle(choice, complaints.join(' '));
listenForReplays(app);

const openLevelLink = (): void => {
  if (location.hash.startsWith('#map=')) app.showTitle().pickMaze('link');
};
window.addEventListener('hashchange', openLevelLink);
openLevelLink();
const query = new URLSearchParams(location.search);
if (query.has('edit')) app.edit();
byId('sofa').onclick = () =>
  app.load(import('./sofa/seating'), 'together', ({ openSeating }) => openSeating(app));
if (SERVER) void import('../online/start').then(({ goOnline }) => goOnline(app));
else if (query.has('room')) app.showTitle(choice, 'This site has no server, so it has no rooms.');

// A frame's callback runs before its paint, and the next frame's after it.
requestAnimationFrame(() => requestAnimationFrame(() => app.sound.load(VERSION_QUERY)));
