import type { OwnTile } from '../../../maze/own-tiles';

/** A row of a legend that "Add a tile" offers. */
export interface ReadyTile {
  /** The symbols that suit it, the best first. */
  readonly symbols: string;
  readonly summary: string;
  readonly row: OwnTile & { readonly name: string };
}

// prettier-ignore
export const READY_TILES: readonly ReadyTile[] = [
  { symbols: 'Ee', summary: 'Reaching it can be the goal.',       row: { name: 'Exit', exit: true } },
  { symbols: 'xX', summary: 'They rise and fall, and cost a life.', row: { name: 'Spikes', deadly: 'pacman', pulse: [1, 2] } },
  { symbols: 'Tt', summary: 'Bites any ghost that steps on it.',  row: { name: 'Ghost trap', deadly: 'ghosts' } },
  { symbols: '&h', summary: "Ghosts can't enter it or see into it.", row: { name: 'Hiding place', blocks: 'ghosts' } },
  { symbols: '%s', summary: 'The eater crosses it faster.',       row: { name: 'Boost', pacmanSpeed: 1.75 } },
  { symbols: '$g', summary: 'Must be taken, as a dot must.',      row: { name: 'Treasure', take: 'needed', points: 500 } },
  { symbols: '!f', summary: 'Frightens the ghosts for a while.',  row: { name: 'Scare', take: 'optional', effect: 'frighten', seconds: 5 } },
  { symbols: '*z', summary: 'Stops the ghosts for a while.',      row: { name: 'Freeze', take: 'optional', effect: 'freeze', seconds: 5 } },
  { symbols: 'Ss', summary: 'Speeds the eater up for a while.',   row: { name: 'Sprint', take: 'optional', effect: 'fast', seconds: 5 } },
  { symbols: '?h', summary: 'Hides the eater for a while.',       row: { name: 'Cloak', take: 'optional', effect: 'hide', seconds: 5 } },
  { symbols: '+L', summary: 'Gives one more life.',               row: { name: 'Extra life', take: 'optional', effect: 'life' } },
  { symbols: '@t', summary: "Puts time back on the maze's clock.", row: { name: 'More time', take: 'optional', effect: 'time', seconds: 10 } },
];
