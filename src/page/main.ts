import { App } from './app';
import { wireButtons } from './buttons';
import { choiceFromUrl } from './choice';
import { startClock } from './clock';
import { byId } from './dom';
import { listenToDpad } from './input/dpad';
import { Gamepads } from './input/gamepads';
import { listenToKeyboard } from './input/keyboard';
import { listenToTouch } from './input/touch';
import { followLinks } from './links';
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
wireButtons(app);

const interrupt = (reason: string): void => app.scene?.interrupt?.(reason);
window.addEventListener('blur', () => interrupt('The window lost focus.'));
document.addEventListener('visibilitychange', () => {
  if (document.hidden) interrupt('The tab was hidden.');
});
for (const preference of Object.values(SYSTEM_PREFERENCES)) {
  preference.onchange = () => applySettings(app);
}

const gamepads = new Gamepads(app);
const pressDpadAgain = listenToDpad(app);
// A held key repeats by itself.
app.onReady = () => {
  gamepads.pressAgain();
  pressDpadAgain();
};

startClock({
  advance(ticks) {
    gamepads.poll();
    countDownToOffline(ticks);
    app.online?.advance(ticks);
    app.scene?.advance?.(ticks);
  },
  overslept: () => interrupt('The game was asleep for a while.'),
});

drawLogo(byId('logo-walls'));
app.showTitle(choice, complaints.join(' '));
listenForReplays(app);
followLinks(app);
if (SERVER) void import('../online/start').then(({ goOnline }) => goOnline(app));

// A frame's callback runs before its paint, and the next frame's after it.
requestAnimationFrame(() => requestAnimationFrame(() => app.sound.load(VERSION_QUERY)));
