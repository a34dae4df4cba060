import { PACMAN_SEAT, type GameEvent } from './events';

/** Who caught or ate whom, and how often. */
export interface Feat {
  readonly by: string;
  readonly did: 'caught' | 'ate';
  readonly whom: string;
  times: number;
}

/** Counts who caught or ate whom on a tick, under the name of whoever holds each seat just then. */
export function tally(
  feats: Feat[],
  events: readonly GameEvent[],
  nameOf: (seat: number) => string,
): void {
  for (const event of events) {
    if (event.type !== 'caught' && event.type !== 'ghost-eaten') continue;
    const [pacman, ghost] = [nameOf(PACMAN_SEAT), nameOf(event.ghost + 1)];
    const [by, did, whom] =
      event.type === 'caught'
        ? ([ghost, 'caught', pacman] as const)
        : ([pacman, 'ate', ghost] as const);
    const known = feats.find((feat) => feat.by === by && feat.did === did && feat.whom === whom);
    if (known) known.times++;
    else feats.push({ by, did, whom, times: 1 });
  }
}
