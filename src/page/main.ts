import { type Driver, mountGame } from '../play/mount';
import { addClearCard } from '../play/view/clear-card';
import { PageGround } from './ui/page-ground';
import type { Display } from './ui/scene';
import { Screens } from './ui/screens';
import { waiting } from './ui/waiting/waiting';
import { keepOffline } from './offline/keep-offline';
import { Scenes } from './scenes';
import { twistNameOf } from './screens/daily/day-words';
import { applySettings, followOutsideChanges, toggleMute } from './screens/settings/apply';
import { takeOlderRecords } from './storage/older-records';
import { askToKeepStorage } from './storage/persistence';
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
  advance(ticks) {
    scenes.online?.outbox.advance(ticks);
    if (!waiting.isOpen) navigation.scene?.advance?.(ticks);
  },
  steer(direction, device) {
    if (waiting.isOpen) return;
    if (!screens.isOpen) navigation.scene?.steer?.(direction, device);
    else if (device !== 'touch' && !navigation.scene?.navigate?.(direction)) {
      screens.navigate(direction);
    }
  },
  command(command) {
    if (command === 'mute') toggleMute(display);
    else if (waiting.isOpen) waiting.cancel();
    else if (command === 'confirm' && screens.isOpen) screens.confirm();
    else if (navigation.scene?.command) navigation.scene.command(command);
    else if (command === 'back') navigation.back();
  },
  interrupt: (reason) => navigation.scene?.interrupt?.(reason),
};

const ground = new PageGround();
const mounted = mountGame(root, {
  driver,
  keyTarget: window,
  sounds: Object.fromEntries(
    (JSON.parse(AUDIO_FILES) as string[][]).map(([name, url]) => [name, url + version]),
  ),
  fit: { smallestCell: 10, fewestCells: 12 },
  onPhase(phase) {
    document.body.dataset.phase = phase;
    ground.setPhase(phase);
    if (['title', 'won', 'lost'].includes(phase)) askToKeepStorage();
  },
  onBackground: (background) => ground.setBackground(background),
});
mounted.view.hud.otherName = ({ setup }) => twistNameOf(setup.pack);
new UnsavedNotice(root);

const screens = new Screens(root, mounted.keys);
const display: Display = { mounted, screens, back: () => navigation.back() };
applySettings(display);
followOutsideChanges(display);

const scenes = new Scenes(
  display,
  version,
  server ? new URL(server.replace(/\/?$/, '/'), location.href) : null,
);
const { navigation } = scenes;
addClearCard(mounted.view, mounted.signal, () => navigation.scene?.medalsGiven?.());
takeOlderRecords();
scenes.start();

// The sounds and the offline copy load after the first paint, which comes between these two callbacks.
requestAnimationFrame(() =>
  requestAnimationFrame(() => {
    mounted.sound.load();
    if (version) keepOffline(() => scenes.title.showOfflineReady());
  }),
);
