import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import { toTicks } from '../../engine/units';
import { DOWN } from '../../maze/direction';
import { isUnlit } from '../../play/view/darkness';
import { marksOf } from '../../play/view/marks';

/** Whether something is so, given the game and all its events so far. */
type Check = (game: Game, events: readonly GameEvent[]) => unknown;

export interface Walkthrough {
  /** The way to go each time that the eater has stopped. A number has him wait for that second. */
  readonly route: string;
  /** It holds once the example's mechanic has acted. */
  readonly acts: Check;
  /** The tick of its picture. Without one, that is the tick on which it acts. */
  readonly pictureAt?: number;
  /** Its picture is of this screen, and not of the maze. */
  readonly screen?: 'title' | 'victory';
}

export const ROUND = 'down right up left';

export const after =
  (...types: GameEvent['type'][]): Check =>
  (_, events) =>
    types.every((type) => events.some((event) => event.type === type));

const isMarked = (game: Game, ...classNames: string[]): boolean =>
  classNames.every((name) => marksOf(game).some(({ className }) => className === name));

const symbolAt = ({ stage }: Game, cell: number): string => stage.maze.symbols[cell];

/** Whether a character has a tile straight ahead, and can't go on into it. */
function isBarred(
  { maze, paths, state }: Game['pacman'] | Game['ghosts'][0],
  symbol: string,
): boolean {
  const { cell, facing } = state;
  return maze.symbols[maze.neighbour(cell, facing)] === symbol && !paths.isOpen(cell, facing);
}

/** How to win each example of docs/own-games.md without losing a life, by the name of its picture. */
export const WALKTHROUGHS: Readonly<Record<string, Walkthrough>> = {
  'first-game': {
    route: 'down up right down up',
    acts: after('thing', 'traps-fired', 'ghost-woke', 'exit-opened'),
    pictureAt: 32,
  },
  name: {
    route: 'right',
    acts: ({ stage, state }) => stage.maze.tiles[state.pacman.cell].name === 'Signpost',
    pictureAt: 8,
  },
  wall: {
    route: ROUND,
    acts: (game) => {
      const below = game.stage.maze.neighbour(game.state.pacman.cell, DOWN);
      return symbolAt(game, below) === 'W' && !game.pacman.paths.allows(below);
    },
  },
  fence: { route: 'right down left up', acts: ({ pacman }) => isBarred(pacman, 'f') },
  'hiding-place': {
    route: '1 down right',
    acts: ({ ghosts }) => isBarred(ghosts[0], 'h'),
  },
  'pacman-speed': {
    route: 'right',
    acts: ({ pacman, stage }) => pacman.speed === 2 * stage.pacmanSpeed,
    pictureAt: 6,
  },
  'ghost-speed': {
    route: ROUND,
    acts: ({ ghosts: [{ speed, role }] }) => speed === role.speeds.normal / 4,
    pictureAt: 24,
  },
  things: {
    route: 'right',
    acts: (_, events) => events.some((event) => event.type === 'thing' && event.points === 500),
    pictureAt: 8,
  },
  deadly: {
    route: ROUND,
    acts: (_, events) => events.some((event) => 'byTrap' in event),
    pictureAt: 8,
  },
  pulse: {
    route: '3.4 right',
    acts: (game) => isMarked(game, 'trap-off', 'trap-warning', 'trap-on'),
  },
  ghost: {
    route: ROUND,
    acts: ({ ghosts }) => ghosts.map(({ role }) => role.id).join() === 'tom,pink',
  },
  art: { route: 'right', acts: after('thing'), pictureAt: 8 },
  sound: { route: 'right', acts: after('step'), pictureAt: 6 },
  frighten: { route: ROUND, acts: ({ state }) => state.ghosts[0].frightened },
  freeze: { route: 'down right', acts: ({ ghosts }) => ghosts[0].speed === 0 },
  fast: {
    route: 'right',
    acts: ({ pacman, stage }) => pacman.speed === 1.5 * stage.pacmanSpeed,
    pictureAt: 38,
  },
  hide: { route: 'right', acts: ({ pacman, ghosts }) => pacman.meets(ghosts[0]), pictureAt: 26 },
  life: { route: 'right', acts: ({ state, rules }) => state.lives > rules.lives, pictureAt: 8 },
  time: {
    route: 'right',
    acts: (game) => Number(game.stage.hooks.clock?.(game).ticksLeft) > toTicks(14),
    pictureAt: 8,
  },
  dots: { route: 'right', acts: ({ state }) => state.remaining === 2, pictureAt: 6 },
  exit: { route: 'right', acts: after('exit-opened'), pictureAt: 44 },
  ghosts: { route: 'right', acts: ({ state }) => state.ghosts[0].status === 'gone', pictureAt: 16 },
  survive: {
    route: `${ROUND} ${ROUND}`,
    acts: ({ isGoalReached, state }) => isGoalReached && state.levelTicks === toTicks(5),
    pictureAt: 50,
  },
  asleep: { route: 'right', acts: after('ghost-woke'), pictureAt: 8 },
  sight: { route: ROUND, acts: after('spotted') },
  bites: {
    route: `${ROUND} ${ROUND} ${ROUND}`,
    acts: after('ghost-bitten'),
    pictureAt: 100,
  },
  patroller: {
    route: '2 right down left up',
    acts: ({ ghosts: [{ state, role }], state: { tick } }) =>
      tick > 60 && state.cell === role.start,
    pictureAt: 44,
  },
  follower: {
    route: ROUND,
    acts: ({ ghosts }) =>
      new Set(ghosts.map(({ target }) => `${target?.x},${target?.y}`)).size === 3,
    pictureAt: 72,
  },
  light: { route: ROUND, acts: ({ ghosts }) => isUnlit(ghosts[0]), pictureAt: 4 },
};
