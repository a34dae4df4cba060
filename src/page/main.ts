import { type Driver, mountGame } from '../play/mount';
import { addClearCard } from '../play/view/clear-card';
import { Screens } from './ui/screens';
import { waiting } from './ui/waiting/waiting';
import { keepOffline } from './offline/keep-offline';
import { Routes } from './routes';
import { applied, applySettings, followOutsideChanges, toggleMute } from './screens/settings/apply';
import { takeOlderRecords } from './storage/older-records';
import { UnsavedNotice } from './unsaved-notice';

/** The name and URL of each file in audio/, as JSON. The build fills this in. */
declare const AUDIO_FILES: string;

/**
 * `?v=HASH`, for the URL of every file that has no hash in its name, so that no cache can answer
 * with another deployment's. The build adds it to this script's URL. Empty under `npm start`.
 */
const version = new URL(import.meta.url).search;
const server = document.head.querySelector<HTMLMetaElement>('[name=gridchomp-server]')?.content;
const [root] = document.getElementsByTagName('main');

/** Hands ticks and presses to the running scene, or to whatever is open over it. */
const driver: Driver = {
  advance: (ticks) => routes.advance(ticks),
  steer(direction, device) {
    if (waiting.isOpen) return;
    if (!screens.isOpen) routes.scene?.steer?.(direction, device);
    else if (device !== 'touch' && !routes.scene?.navigate?.(direction)) {
      screens.navigate(direction);
    }
  },
  command(command) {
    if (command === 'mute') toggleMute(mounted);
    else if (waiting.isOpen) waiting.cancel();
    else if (command === 'confirm' && screens.isOpen) screens.confirm();
    else routes.scene?.command?.(command);
  },
  interrupt: (reason) => routes.scene?.interrupt?.(reason),
};

const mounted = mountGame(root, {
  driver,
  keyTarget: window,
  sounds: Object.fromEntries(
    (JSON.parse(AUDIO_FILES) as string[][]).map(([name, url]) => [name, url + version]),
  ),
  fit: { smallestCell: 10, fewestCells: 12 },
  onPhase: (phase) => (document.body.dataset.phase = phase),
});
new UnsavedNotice(root);
applySettings(mounted);
followOutsideChanges(mounted);

const screens = new Screens(root, mounted.keys);
applied.addEventListener('change', screens.redraw);
const routes = new Routes(
  { mounted, screens },
  version,
  server ? new URL(server.replace(/\/?$/, '/'), location.href) : null,
);
addClearCard(mounted.view, mounted.signal, () => routes.scene?.medalsGiven?.());
takeOlderRecords();
routes.start();

// The sounds and the offline copy load after the first paint, which comes between these two callbacks.
requestAnimationFrame(() =>
  requestAnimationFrame(() => {
    mounted.sound.load();
    if (version) keepOffline(() => routes.title.showOfflineReady());
  }),
);
