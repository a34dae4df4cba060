import { compact, upperFirst } from 'lodash-es';
import type { Game } from '../../engine/game';
import { ghostName } from '../../engine/names';
import { ghostSeats, MOST_GHOST_SEATS } from '../../rules/multiplayer';

/** What players should know before they sit down at a maze: how few seats it has, and when a ghost won't move. */
export function describeSeats(preview: Game): string {
  const seats = ghostSeats(preview);
  const sleepers = preview.stage.ghosts.slice(0, seats).filter(({ asleep }) => asleep);
  return compact([
    seats === 0 && 'This maze has no ghosts, so only the eater plays.',
    seats === 1 && 'This maze has one ghost, so two can play.',
    seats > 1 &&
      seats < MOST_GHOST_SEATS &&
      `This maze has ${seats} ghosts, so ${seats + 1} can play.`,
    sleepers.length === 1 &&
      `${upperFirst(ghostName(sleepers[0]))} sleeps until the eater is near.`,
    sleepers.length > 1 && 'Some ghosts sleep until the eater is near.',
  ]).join(' ');
}
