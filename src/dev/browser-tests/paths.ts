import { hasCell } from '../../engine/cell-set';
import { PACMAN_SEAT, type GameEvent } from '../../engine/events';
import { Game } from '../../engine/game';
import { randomItem } from '../../engine/random';
import { ownPack } from '../../engine/setup';
import { type Direction, DIRECTIONS } from '../../maze/direction';
import { classic } from '../../rules/classic';
import type { Press } from './play-presses';

const MOST_TRIES = 5000;

/** What `?seed=1&level=N` plays, just before tick 0. */
export function seededGame(startLevel = 1) {
  return new Game({ rules: classic, pack: ownPack(classic), startLevel, seed: 1 }).skipOpening();
}

/** Plays presses in Node, up to the first tick on which something is so. */
export function playUntil(
  presses: readonly Press[],
  isSo: (game: Game, events: readonly GameEvent[]) => unknown,
  game = seededGame(),
) {
  while (!game.isOver) {
    const due = presses.filter(({ tick }) => tick === game.state.tick + 1);
    const events = game.tick(due.map(({ direction }) => ({ seat: PACMAN_SEAT, direction })));
    if (isSo(game, events)) return game;
  }
  throw new Error(`Never happened: ${isSo}`);
}

/** Presses that go the shortest way to a cell, whatever the ghosts do. */
function routeTo(goal: number, game = seededGame()) {
  const presses: Press[] = [];
  while (game.state.pacman.cell !== goal) {
    if (game.state.phase !== 'playing') throw new Error(`Caught on the way to cell ${goal}.`);
    presses.push(...stepOneCell(game, wayTo(game, [goal])));
  }
  return presses;
}

/** To the first maze's bottom left energizer. */
export const toEnergizer = () => routeTo(seededGame().stage.maze.symbols.lastIndexOf('#o') + 1);

/** Into the first maze's left tunnel mouth, heading out. */
export const toTunnel = () => routeTo(seededGame().stage.maze.symbols.indexOf('='));

/** Eats the nearest dot again and again. When caught, it goes back a little and tries another way. */
export function routeToClear(game: Game) {
  const steps = [];
  const dice = { random: 1 };
  let detour = 0;
  for (let tries = 0; game.state.phase !== 'cleared';) {
    const { maze } = game.stage;
    const before = game.snapshot();
    const exits = DIRECTIONS.filter((way) =>
      maze.pathsFor('pacman').isOpen(before.pacman.cell, way),
    );
    const dots = maze.edibles.filter((cell) => hasCell(before.uneaten, cell));
    const way = detour-- > 0 ? randomItem(dice, exits) : wayTo(game, dots);
    steps.push({ before, presses: stepOneCell(game, way) });
    if (game.state.phase !== 'dying') continue;
    if (++tries > MOST_TRIES) throw new Error('Found no way to clear the level.');
    game.restore(steps.splice(-randomItem(dice, [2, 4, 8, 16]))[0].before);
    detour = randomItem(dice, [1, 2, 4]);
  }
  return steps.flatMap(({ presses }) => presses);
}

function wayTo({ pacman: { paths }, state }: Game, goals: readonly number[]): Direction {
  const [way] = paths.exitsNearer(state.pacman.cell, paths.stepsToNearest(goals));
  return way ?? state.pacman.facing;
}

function stepOneCell(game: Game, direction: Direction): Press[] {
  const { cell, facing } = game.state.pacman;
  const presses = direction === facing ? [] : [{ tick: game.state.tick + 1, direction }];
  game.tick(presses.map(() => ({ seat: PACMAN_SEAT, direction })));
  while (game.state.phase === 'playing' && game.state.pacman.cell === cell) game.tick();
  return presses;
}
