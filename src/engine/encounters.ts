import { PACMAN_SEAT, type GameEvent } from './events';

/** Who or what caught, bit or ate whom, and how often. */
export interface Encounter {
  readonly by: string;
  readonly did: 'caught' | 'bit' | 'ate';
  readonly whom: string;
  times: number;
}

/** Counts a tick's encounters, under the name of whoever holds each seat just then. */
export function countEncounters(
  encounters: Encounter[],
  events: readonly GameEvent[],
  nameOf: (seat: number) => string,
): void {
  for (const event of events) {
    const found = encounterIn(event, nameOf);
    if (!found) continue;
    const [by, did, whom] = found;
    const known = encounters.find((one) => one.by === by && one.did === did && one.whom === whom);
    if (known) known.times++;
    else encounters.push({ by, did, whom, times: 1 });
  }
}

function encounterIn(
  event: GameEvent,
  nameOf: (seat: number) => string,
): [by: string, did: Encounter['did'], whom: string] | undefined {
  switch (event.type) {
    case 'caught':
      return [nameOf(event.ghost + 1), 'caught', nameOf(PACMAN_SEAT)];
    case 'trapped':
      return ['a trap', 'caught', nameOf(PACMAN_SEAT)];
    case 'time-up':
      return ['the clock', 'caught', nameOf(PACMAN_SEAT)];
    case 'ghost-bitten':
      return [event.byTrap ? 'a trap' : nameOf(PACMAN_SEAT), 'bit', nameOf(event.ghost + 1)];
    case 'ghost-eaten':
      return event.byTrap
        ? ['a trap', 'caught', nameOf(event.ghost + 1)]
        : [nameOf(PACMAN_SEAT), 'ate', nameOf(event.ghost + 1)];
    default:
      return undefined;
  }
}
