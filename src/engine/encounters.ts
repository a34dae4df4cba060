import { PACMAN_SEAT, type GameEvent } from './events';

/** Who caught or ate whom, and how often. */
export interface Encounter {
  readonly by: string;
  readonly did: 'caught' | 'ate';
  readonly whom: string;
  times: number;
}

/** Counts who caught or ate whom on a tick, under the name of whoever holds each seat just then. */
export function countEncounters(
  encounters: Encounter[],
  events: readonly GameEvent[],
  nameOf: (seat: number) => string,
): void {
  for (const event of events) {
    if (event.type !== 'caught' && event.type !== 'ghost-eaten') continue;
    if (event.type === 'ghost-eaten' && event.byTrap) continue;
    const [pacman, ghost] = [nameOf(PACMAN_SEAT), nameOf(event.ghost + 1)];
    const [by, did, whom] =
      event.type === 'caught'
        ? ([ghost, 'caught', pacman] as const)
        : ([pacman, 'ate', ghost] as const);
    const known = encounters.find((one) => one.by === by && one.did === did && one.whom === whom);
    if (known) known.times++;
    else encounters.push({ by, did, whom, times: 1 });
  }
}
