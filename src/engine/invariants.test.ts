import fc from 'fast-check';
import { opposite } from '../maze/direction';
import { FLOOR, SOLID } from '../maze/zones';
import { RULE_SETS } from '../rules/rule-sets';
import { anyKeysForAllSeats, anyMixedLevel, anySetup } from '../dev/testing/arbitraries';
import { DrawnGame } from '../dev/testing/drawn-game';
import { must, useSituations } from '../dev/testing/laws';
import { fewestSteps, homeCells, walkHome } from '../dev/testing/walks';
import type { GameEvent, Input } from './events';
import { Game } from './game';
import type { Setup } from './setup';
import type { GameState } from './state';
import { CELL, toTicks } from './units';

const TICKS = 400;

/** Every rule set, as it is and under a level that picks its own behaviours. */
const setups = fc.noBias(
  fc.oneof(
    ...RULE_SETS.flatMap((rules) => [anySetup(rules), anySetup(rules, anyMixedLevel(rules))]),
  ),
);
const games = fc.tuple(setups, anyKeysForAllSeats(TICKS));
const start = (setup: Setup) => new Game(setup).skipOpening();

const { reach, expectReached } = useSituations();

/** What must hold after every tick of play. They share their games, which is far quicker. */
type Law = (game: Game, before: GameState, events: readonly GameEvent[]) => void;

const wasEaten = (index: number, events: readonly GameEvent[]) =>
  events.some((event) => event.type === 'ghost-eaten' && event.ghost === index);

const nobodyIsInAWall: Law = (game, before) => {
  const { maze } = game.stage;
  for (const { state } of [game.pacman, ...game.ghosts]) {
    const { cell, offset, facing } = state;
    const leansOn = maze.neighbour(cell, offset > 0 ? facing : opposite(facing));
    const status = 'status' in state ? state.status : 'roaming';
    must(maze.symbols[cell] !== '#' && maze.zones[cell] !== SOLID, game);
    must(offset === 0 || maze.symbols[leansOn] !== '#', game);
    must(-CELL / 2 <= offset && offset <= CELL / 2, game);
    if (status === 'roaming') must(maze.zones[cell] === FLOOR, game);
    if (maze.symbols[cell] === '-') reach(`${status} in a door`);
  }
  const jump = game.state.pacman.cell - before.pacman.cell;
  if (jump > maze.width) reach('wrapped top to bottom');
  if (jump === maze.width - 1) reach('wrapped sideways');
};

const ghostsKeepGoingAndNeverDoubleBack: Law = (game, before, events) => {
  const isSignalled =
    before.cycleStep !== game.state.cycleStep || events.some(({ type }) => type === 'energizer');
  for (const { state, maze, role, isSteered } of game.ghosts) {
    const was = before.ghosts[role.index];
    if (was.status !== state.status || wasEaten(role.index, events)) continue;
    const isDashing = state.status === 'eaten' && game.stage.behaviours.eaten === 'dash';
    if (state.status !== 'roaming' && state.status !== 'leaving' && !isDashing) continue;
    const stood = was.cell === state.cell && was.offset === state.offset;
    must(!stood || was.facing !== state.facing || maze.floor.length === 1, game);
    if (was.facing === state.facing || state.status === 'leaving') continue;
    if (state.facing !== opposite(was.facing)) reach(isSteered ? 'steered turn' : 'turn');
    else if (maze.pathsFor('pacman').exits(was.cell).length === 1) reach('dead end');
    else {
      const mayReverse = game.stage.behaviours.quirks.includes('reversals');
      must(mayReverse && (isSignalled || was.notes.reverse === 1), game);
      reach('reversal');
    }
  }
};

const onlyAMeetingCostsALife: Law = (game, before, events) => {
  const { pacman, ghosts, phase, lives } = game.state;
  const isCaught = events.some(({ type }) => type === 'caught');
  let metDanger = false;
  for (const [index, ghost] of ghosts.entries()) {
    const was = before.ghosts[index];
    const justEaten = wasEaten(index, events);
    if (justEaten && game.stage.behaviours.eaten === 'banish') continue;
    if (was.cell !== ghost.cell) {
      must(fewestSteps(game.stage.maze, was.cell, [ghost.cell]) === 1, game);
    }
    const shared = ghost.cell === pacman.cell;
    const swapped = ghost.cell === before.pacman.cell && was.cell === pacman.cell;
    if (!shared && !swapped) continue;
    if (ghost.status === 'eaten') must(justEaten || was.status === 'eaten', game);
    else metDanger = true;
    if (was.status !== 'eaten') reach(shared ? 'shared' : 'swapped');
  }
  must(isCaught === (metDanger && phase !== 'cleared'), game);
  const bonus = events.filter(({ type }) => type === 'extra-life').length;
  must(lives === before.lives + bonus - (isCaught ? 1 : 0), game);
  if (isCaught) reach('caught');
};

const everyEatenGhostComesBack: Law = (game, _, events) => {
  for (const event of events) {
    if (event.type !== 'ghost-eaten') continue;
    // In a copy, so that no death or cleared level cuts the way short.
    const copy = new Game(game.setup);
    copy.restore(game.state);
    const ghost = copy.ghosts[event.ghost];
    const whenEaten = game.stage.behaviours.eaten;
    if (whenEaten === 'dash') for (let tick = 0; tick < 180; tick++) ghost.move();
    else if (whenEaten !== 'banish') {
      const fewest = fewestSteps(ghost.maze, ghost.state.cell, homeCells(ghost));
      expect(walkHome(ghost)).toBe(fewest);
      if (fewest > 2) reach(ghost.maze.house.length > 0 ? 'far from house' : 'far from start');
    }
    must(ghost.state.status !== 'eaten' && !ghost.state.frightened, copy);
    reach(whenEaten);
  }
};

const { isSafeInteger } = Number;
const { is, values } = Object;

function holdsOnlyWholeNumbers(value: unknown): boolean {
  if (typeof value === 'number') return isSafeInteger(value) && !is(value, -0);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  return value === null || values(value).every(holdsOnlyWholeNumbers);
}

const stateHoldsOnlyWholeNumbers: Law = (game) => must(holdsOnlyWholeNumbers(game.state), game);

const LAWS = [
  nobodyIsInAWall,
  ghostsKeepGoingAndNeverDoubleBack,
  onlyAMeetingCostsALife,
  everyEatenGhostComesBack,
  stateHoldsOnlyWholeNumbers,
];

test('every law holds on every tick, under any rules on any maze', () => {
  const property = fc.property(games, ([setup, keys]) => {
    const game = start(setup);
    for (const inputs of keys) {
      while (!game.isMoving && !game.isOver) game.tick();
      if (game.isOver) return;
      const before = game.snapshot();
      const events = game.tick(inputs);
      for (const law of LAWS) law(game, before, events);
    }
    reach(setup.rules.id);
  });
  fc.assert(property, { numRuns: 400 });
  expectReached(...RULE_SETS.map(({ id }) => id));
  expectReached(
    'eaten in a door',
    'leaving in a door',
    'wrapped sideways',
    'wrapped top to bottom',
  );
  expectReached('turn', 'steered turn', 'dead end', 'reversal', 'shared', 'swapped', 'caught');
  expectReached('go-home', 'go-to-start', 'dash', 'banish', 'far from house', 'far from start');
});

/** The slowest case is the last of five ghosts at a fifth of its speed, from deep in a large house. */
const RELEASE_TICKS = toTicks(300);

test('every ghost gets out of the house', () => {
  const property = fc.property(setups, (setup) => {
    // The level must last, or it could end with ghosts still in the house.
    const game = new DrawnGame({ ...setup, rules: { ...setup.rules, scoreAttack: undefined } });
    game.skipOpening().untouchable().state.remaining = Infinity;
    let housed = game.ghosts.filter(({ mode }) => mode === 'house');
    if (housed.length > 1) {
      reach(game.stage.behaviours.quirks.includes('dot-counters') ? 'counting dots' : 'timed');
    }
    for (let tick = 0; tick < RELEASE_TICKS && housed.length > 0; tick++) {
      game.tick();
      housed = housed.filter(({ state }) => state.status !== 'roaming');
    }
    expect(housed.map(({ role, mode }) => `${role.id} is ${mode}`)).toEqual([]);
  });
  fc.assert(property, { numRuns: 150 });
  expectReached('counting dots', 'timed');
});

function outcome(game: Game, keys: Input[][]) {
  return { events: keys.flatMap((inputs) => game.tick(inputs)), state: game.state };
}

test('the same seed and keys give the same game', () => {
  const property = fc.property(games, ([setup, keys]) => {
    const first = outcome(start(setup), keys);
    expect(outcome(start({ ...setup, pack: structuredClone(setup.pack) }), keys)).toEqual(first);
    const other = outcome(start({ ...setup, seed: setup.seed ^ 1 }), keys);
    if (JSON.stringify(other.events) !== JSON.stringify(first.events)) reach('seed matters');
  });
  fc.assert(property, { numRuns: 50 });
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
  fc.assert(property, { numRuns: 500 });
  expectReached('in play', 'between lives or levels', 'on a later level');
});
