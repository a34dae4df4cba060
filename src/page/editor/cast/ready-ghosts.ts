import type { CastMember } from '../../../engine/level';

/** A member that "Add a ghost" offers. */
export interface ReadyGhost {
  readonly id: string;
  /** The symbols that suit it, the best first. */
  readonly symbols: string;
  readonly summary: string;
  readonly member: CastMember & { readonly name: string };
}

export const READY_GHOSTS: readonly ReadyGhost[] = [
  {
    id: 'hunter',
    symbols: 'Hh',
    summary: 'Comes straight for the eater.',
    member: { name: 'Hunter', color: '#ff7a45', personality: 'chaser' },
  },
  {
    id: 'sleeper',
    symbols: 'Zz',
    summary: 'Sleeps until the eater comes near.',
    member: { name: 'Sleeper', color: '#b88cff', personality: 'chaser', asleep: 3 },
  },
  {
    id: 'guard',
    symbols: 'Ww',
    summary: 'Walks round a block, and chases on sight.',
    member: { name: 'Guard', color: '#e9f25a', personality: 'patroller', speed: 0.7, sight: 5 },
  },
  {
    id: 'follower',
    symbols: 'Qq',
    summary: "Follows the eater's trail. Several form a train.",
    member: { name: 'Follower', color: '#5fe37a', personality: 'follower' },
  },
  {
    id: 'boss',
    symbols: 'KX',
    summary: 'Is larger, and takes three bites.',
    member: { name: 'Boss', color: '#ff4fc3', personality: 'chaser', speed: 0.8, bites: 3 },
  },
];
