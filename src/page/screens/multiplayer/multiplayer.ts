import { html } from 'lit-html';
import { botInputs } from '../../../bot/bot';
import { PACMAN_SEAT } from '../../../engine/events';
import { type Encounter, countEncounters } from '../../../engine/encounters';
import { DIRECTIONS } from '../../../maze/direction';
import type { KeyBindings } from '../../../play/input/bindings';
import type { Device } from '../../../play/input/controls';
import { hasModifier } from '../../../play/input/keyboard';
import type { LiveGame } from '../../../play/live-game';
import { computerName, verdictOn } from '../../../rules/multiplayer';
import { NameTags } from '../../ui/name-tags';
import { listEncounters } from '../../ui/results';
import type { Display } from '../../ui/scene';
import type { AddOn } from '../play/mode';

/** Each seat's device, or null for the computer. */
export type Seats = readonly (Device | null)[];

const IJKL = ['KeyI', 'KeyJ', 'KeyK', 'KeyL'];

export function deviceName(device: Device, keys: KeyBindings): string {
  if (device.startsWith('gamepad')) return `Pad ${Number(device.slice('gamepad-'.length)) + 1}`;
  if (device === 'wasd') return keys.labelOf('steer');
  return device === 'ijkl' ? 'IJKL' : device[0].toUpperCase() + device.slice(1);
}

/** False once the settings have given I, J, K or L another job. */
export function isIjklFree(keys: KeyBindings): boolean {
  return IJKL.every((code) => !keys.actionOf({ code, key: '' }));
}

/** Lets several people at one screen each steer a character. */
export function addPlayers(seats: Seats, live: LiveGame, { mounted, screens }: Display): AddOn {
  const { game } = live;
  const { keys } = mounted;
  const encounters: Encounter[] = [];
  const nameOf = (seat: number): string => {
    const device = seats.at(seat);
    return device ? deviceName(device, keys) : computerName(game, seat);
  };
  // I, J, K and L steer only in this mode, so the game's own key listener doesn't know them.
  const pressIjkl = (event: KeyboardEvent): void => {
    const [seat, direction] = [seats.indexOf('ijkl'), DIRECTIONS[IJKL.indexOf(event.code)]];
    const isTaken =
      keys.actionOf({ code: event.code, key: '' }) || hasModifier(event) || screens.isOpen;
    if (seat >= 0 && direction !== undefined && !isTaken) live.press({ seat, direction });
  };
  return {
    attach(signal) {
      const tags = new NameTags();
      tags.show(
        seats.flatMap((device, seat) => (device ? [{ seat, text: nameOf(seat) }] : [])),
        game,
      );
      mounted.view.addLayer(tags, signal);
      window.addEventListener('keydown', pressIjkl, { signal });
    },
    seatOf: (device) => seats.indexOf(device),
    beforeTick() {
      if (!seats[PACMAN_SEAT]) for (const input of botInputs(game)) live.press(input);
    },
    afterTick: (events) => countEncounters(encounters, events, nameOf),
    results() {
      const { winner, reason } = verdictOn(game);
      const details = html`<p id="end-reason">${reason}</p>
        ${listEncounters(encounters)}`;
      return { heading: winner, details };
    },
  };
}
