import { isEmpty, last, map, omit } from 'lodash-es';
import { GHOST_ART, ghostPicture } from '../engine/art';
import { PACMAN_SEAT } from '../engine/events';
import type { Game } from '../engine/game';
import { withCast } from '../engine/ghost-roles';
import type { Level, LevelGhost } from '../engine/level';
import { ghostName } from '../engine/names';
import { PERSONALITIES } from '../engine/personalities';
import type { Setup } from '../engine/setup';
import { type Goal, goalsOf } from '../maze/goals';
import { isTimeUp, timeLimit } from './mechanics/time-limit';
import { versus } from './versus';

/** Players steer at most this many ghosts. The computer steers any others. */
export const MOST_GHOST_SEATS = 4;

/** How a game for several players ended. */
export interface Verdict {
  readonly eaterWon: boolean;
  /** Who won, as a heading. */
  readonly winner: string;
  readonly reason: string;
}

const GOALS_MET: Readonly<Record<Goal, string>> = {
  dots: 'The eater cleared the maze.',
  ghosts: 'The eater beat every ghost.',
  survive: 'The eater outlasted the clock.',
  exit: 'The eater reached the exit.',
};

const CONTESTS: Readonly<Record<Goal, string>> = {
  dots: 'The eater wins by clearing the maze, and loses with the last life.',
  ghosts: 'The eater wins by beating every ghost, and loses with the last life.',
  survive: 'The eater wins by outlasting the clock, and loses with the last life.',
  exit: 'The eater wins by reaching the exit, and loses with the last life.',
};
const SEVERAL_GOALS =
  "The eater wins by reaching all of the maze's goals, and loses with the last life.";

/**
 * A game for several players on any maze, which must have inherited from its pack. A plain maze gets
 * the rule set's ghosts, so that everyone has a seat.
 */
export function multiplayerSetup(level: Level, seed: number): Setup {
  const pack = { levels: [keepsItsGhosts(level) ? level : withStockGhosts(level)] };
  return { rules: versus, pack, startLevel: 1, seed };
}

/** The rule set's ghosts take the places of the listed ones, and wear their pictures. */
function withStockGhosts(level: Level): Level {
  const listed = (level.ghosts ?? []).map((ghost) => withCast(ghost, level));
  const worn = listed.slice(0, versus.ghosts.length).flatMap((ghost, index) => {
    const picture = ghostPicture(ghost, level);
    const isOwn = picture !== level.art?.ghost;
    return isOwn
      ? { from: GHOST_ART + ghost.id, to: GHOST_ART + versus.ghosts[index].id, picture }
      : [];
  });
  if (worn.length === 0) return { ...level, ghosts: undefined };
  // The old keys go, so that the level stays within the limit on pictures.
  const kept = omit(level.art, map(worn, 'from'));
  const art = { ...kept, ...Object.fromEntries(worn.map(({ to, picture }) => [to, picture])) };
  return { ...level, ghosts: undefined, art };
}

/** A maze with its own tiles, cast, goal or kinds of ghost is made for its ghosts, and may not be winnable with others. */
function keepsItsGhosts(level: Level): boolean {
  const { legend, cast, ghosts = [] } = level;
  const hasOwnGoal = goalsOf(level).some((goal) => goal !== 'dots');
  return hasOwnGoal || !isEmpty(legend) || !isEmpty(cast) || ghosts.some(hasOwnWays);
}

function hasOwnWays(ghost: LevelGhost | string): boolean {
  if (typeof ghost === 'string') return false;
  const { asleep, sight, bites, personality = 'chaser' } = ghost;
  return Boolean(asleep ?? sight ?? bites ?? PERSONALITIES[personality].keepsItsWays);
}

/** How many ghosts players can steer. Their seats follow the eater's. */
export function ghostSeats({ ghosts }: Game): number {
  return Math.min(ghosts.length, MOST_GHOST_SEATS);
}

/** What to call a seat that no player holds. */
export function computerName({ ghosts }: Game, seat: number): string {
  return seat === PACMAN_SEAT ? 'the bot' : ghostName(ghosts[seat - 1].role);
}

/** The rule of a game for several players, as they are told it before it starts. */
export function describeContest({ stage }: Game): string {
  const contest = stage.goals.length > 1 ? SEVERAL_GOALS : CONTESTS[stage.goals[0] ?? 'dots'];
  return stage.mechanics.includes(timeLimit)
    ? `${contest} Running out of time costs a life.`
    : contest;
}

/** The verdict on a game that a room's host has ended early. */
export function endedBy(host: string): Verdict {
  return { eaterWon: false, winner: 'Nobody wins', reason: `${host} ended the game.` };
}

export function verdictOn(game: Game): Verdict {
  const { state, stage, ghosts } = game;
  if (state.phase === 'won') {
    const reason = GOALS_MET[last(stage.goals) ?? 'dots'];
    return { eaterWon: true, winner: 'The eater wins', reason };
  }
  const winner = ghosts.length > 0 ? 'The ghosts win' : 'The maze wins';
  const ranOut = stage.mechanics.includes(timeLimit) && isTimeUp(game);
  const reason = ranOut
    ? "The clock ran out on the eater's last life."
    : 'The eater lost every life.';
  return { eaterWon: false, winner, reason };
}
