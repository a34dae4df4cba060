import fc from 'fast-check';
import { opposite } from '../maze/direction';
import { FLOOR, SOLID } from '../maze/zones';
import { RULE_SETS } from '../rules/rule-sets';
import { anyKeys, anySetup } from '../testing/arbitraries';
import { fewestSteps, homeCells, walkHome } from '../testing/walks';
import type { GameEvent, Input } from './events';
import { Game, type Setup } from './game';
import type { GameState } from './state';
import { CELL } from './units';

const TICKS = 600;
const RUNS = { seed: 1, numRuns: 150 };

type Check = (game: Game, before: GameState, events: readonly GameEvent[]) => void;

/** Far cheaper than `expect`, which matters on every tick of hundreds of games. */
function must(isSo: boolean, game: Game): void {
  if (!isSo) throw new Error(`Broken in the state ${JSON.stringify(game.state)}`);
}

function holdsOnlyWholeNumbers(value: unknown): boolean {
  if (typeof value === 'number') return Number.isSafeInteger(value) && !Object.is(value, -0);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  return value === null || Object.values(value).every(holdsOnlyWholeNumbers);
}

function outcome(game: Game, keys: Input[][]) {
  return { events: keys.flatMap((inputs) => game.tick(inputs)), state: game.state };
}

describe.each(RULE_SETS)('in any game of $id', (rules) => {
  const games = fc.tuple(anySetup(rules), anyKeys(TICKS));
  const start = (setup: Setup) => new Game(setup).skipOpening();

  // A property that never met the situation that it speaks of has shown nothing.
  let reached: Record<string, number>;
  const reach = (situation: string) => (reached[situation] = (reached[situation] ?? 0) + 1);
  const expectReached = (...situations: string[]) =>
    expect(situations.filter((situation) => !(reached[situation] >= 10))).toEqual([]);
  beforeEach(() => void (reached = {}));

  function onEveryMove(check: Check, numRuns = RUNS.numRuns): void {
    const property = fc.property(games, ([setup, keys]) => {
      const game = start(setup);
      for (const inputs of keys) {
        while (!game.isMoving && !game.isOver) game.tick();
        if (game.isOver) return;
        const before = game.snapshot();
        check(game, before, game.tick(inputs));
      }
    });
    fc.assert(property, { ...RUNS, numRuns });
  }

  test('nobody is in a wall or partly in one, and only eyes and leavers pass doors', () => {
    onEveryMove((game, before) => {
      const { maze } = game.stage;
      for (const character of [game.pacman, ...game.ghosts]) {
        const { cell, offset, facing } = character.state;
        const leansOn = maze.neighbour(cell, offset > 0 ? facing : opposite(facing));
        const status = 'status' in character.state ? character.state.status : 'roaming';
        must(maze.symbols[cell] !== '#' && maze.zones[cell] !== SOLID, game);
        must(offset === 0 || maze.symbols[leansOn] !== '#', game);
        must(Math.abs(offset) <= CELL / 2, game);
        if (status === 'roaming') must(maze.zones[cell] === FLOOR, game);
        if (maze.symbols[cell] === '-') reach(`${status} in a door`);
      }
      const jump = Math.abs(game.state.pacman.cell - before.pacman.cell);
      if (jump > maze.width) reach('wrapped top to bottom');
      if (jump === maze.width - 1) reach('wrapped sideways');
    });
    expectReached('eaten in a door', 'leaving in a door');
    expectReached('wrapped sideways', 'wrapped top to bottom');
  });

  test('a roaming ghost doubles back only in a dead end', () => {
    onEveryMove((game, before) => {
      for (const [index, { state, maze }] of game.ghosts.entries()) {
        const was = before.ghosts[index];
        if (was.status !== 'roaming' || state.status !== 'roaming') continue;
        if (was.frightened !== state.frightened) reach('change of mode');
        if (was.facing === state.facing) continue;
        const turnedBack = state.facing === opposite(was.facing);
        must(!turnedBack || maze.exits(was.cell).length === 1, game);
        reach(turnedBack ? 'dead end' : 'turn');
      }
    });
    expectReached('dead end', 'turn', 'change of mode');
  });

  test('nobody passes through a ghost, and only a meeting costs a life', () => {
    onEveryMove((game, before, events) => {
      const { pacman, ghosts, phase, lives } = game.state;
      const isCaught = events.some(({ type }) => type === 'caught');
      let metDanger = false;
      for (const [index, ghost] of ghosts.entries()) {
        const was = before.ghosts[index];
        must(fewestSteps(game.stage.maze, was.cell, [ghost.cell]) <= 1, game);
        const shared = ghost.cell === pacman.cell;
        const swapped = ghost.cell === before.pacman.cell && was.cell === pacman.cell;
        if (!shared && !swapped) continue;
        const justEaten = events.some((e) => e.type === 'ghost-eaten' && e.ghost === index);
        if (ghost.status === 'eaten') must(justEaten || was.status === 'eaten', game);
        else metDanger = true;
        if (was.status !== 'eaten') reach(shared ? 'shared' : 'swapped');
        if (justEaten) reach('eaten');
      }
      must(isCaught === (metDanger && phase !== 'cleared'), game);
      const bonus = events.filter(({ type }) => type === 'extra-life').length;
      must(lives === before.lives + bonus - Number(isCaught), game);
      if (isCaught) reach('caught');
    }, 400);
    expectReached('shared', 'swapped', 'eaten', 'caught');
  });

  test('every eaten ghost gets home by a shortest path', () => {
    onEveryMove((game, _, events) => {
      for (const event of events) {
        if (event.type !== 'ghost-eaten') continue;
        // In a copy, so that no death or cleared level cuts the way short.
        const copy = new Game(game.setup);
        copy.restore(game.state);
        const ghost = copy.ghosts[event.ghost];
        const fewest = fewestSteps(ghost.maze, ghost.state.cell, homeCells(ghost));
        expect(walkHome(ghost)).toBe(fewest);
        if (fewest > 2) reach(ghost.maze.house.length > 0 ? 'far from house' : 'far from start');
      }
    }, 400);
    expectReached('far from house', 'far from start');
  });

  test('the state holds only whole numbers', () => {
    onEveryMove((game) => {
      must(holdsOnlyWholeNumbers(game.state), game);
      if (game.state.energizerTicks > 0) reach('energizer');
    });
    expectReached('energizer');
  });

  test('the same seed and keys give the same game', () => {
    const property = fc.property(games, ([setup, keys]) => {
      const first = outcome(start(setup), keys);
      expect(outcome(start(structuredClone(setup)), keys)).toEqual(first);
      const other = outcome(start({ ...setup, seed: setup.seed ^ 1 }), keys);
      if (JSON.stringify(other.events) !== JSON.stringify(first.events)) reach('seed matters');
    });
    fc.assert(property, RUNS);
    expectReached('seed matters');
  });

  test('a snapshot that went through JSON continues as the game did', () => {
    const property = fc.property(games, fc.noBias(fc.nat(TICKS)), ([setup, keys], cut) => {
      const game = start(setup);
      outcome(game, keys.slice(0, cut));
      const snapshot = game.snapshot();
      const expected = outcome(game, keys.slice(cut));
      const restored = new Game(setup);
      restored.restore(JSON.parse(JSON.stringify(snapshot)));
      expect(outcome(restored, keys.slice(cut))).toEqual(expected);
      reach(snapshot.phase === 'playing' ? 'in play' : 'between lives or levels');
      if (snapshot.level !== setup.startLevel) reach('on a later level');
    });
    fc.assert(property, { ...RUNS, numRuns: 400 });
    expectReached('in play', 'between lives or levels', 'on a later level');
  });
});
