// Laws for mazes with twists. They read the map's symbols, and none of the engine's path tables.
import fc from 'fast-check';
import { groupBy } from 'lodash-es';
import { botInputs } from '../bot/bot';
import { readLevelObject } from '../formats/level';
import { opposite } from '../maze/direction';
import type { Maze } from '../maze/maze';
import { readMap } from '../maze/read-map';
import { RULE_SETS } from '../rules/rule-sets';
import { anyKeysForAllSeats, anyMixedLevel, anySetup, twistyMap } from '../dev/testing/arbitraries';
import { must, useSituations } from '../dev/testing/laws';
import { walkHome } from '../dev/testing/walks';
import { hasCell } from './cell-set';
import type { GameEvent } from './events';
import { Game } from './game';
import { repeated } from './setup';
import type { GameState } from './state';

const { reach, expectReached } = useSituations();
const ARROWS = '^<v>';

const setups = fc.noBias(
  fc.oneof(
    ...RULE_SETS.flatMap((rules) => {
      const mixed = fc.tuple(anyMixedLevel(rules), twistyMap, fc.constantFrom(0.5, 1, 2));
      return [
        anySetup(rules, fc.record({ map: twistyMap })),
        anySetup(
          rules,
          mixed.map(([level, map, speed]) => ({ ...level, map, speed })),
        ),
      ];
    }),
  ),
);

function twinOf({ symbols }: Maze, cell: number) {
  const [first, last] = [symbols.indexOf(symbols[cell]), symbols.lastIndexOf(symbols[cell])];
  return /\d/.test(symbols[cell]) ? first + last - cell : undefined;
}

function isShutGate({ stage: { maze }, state }: Game, cell: number) {
  const keys = /[ABC]/.test(maze.symbols[cell])
    ? maze.cellsWith(maze.symbols[cell].toLowerCase())
    : [];
  return keys.some((key) => hasCell(state.uneaten, key));
}

function checkPlaces(game: Game, before: GameState, events: readonly GameEvent[]) {
  const { maze, behaviours } = game.stage;
  [game.state.pacman, ...game.state.ghosts].forEach((state, index) => {
    const was = index === 0 ? before.pacman : before.ghosts[index - 1];
    const { cell, offset, facing } = state;
    const leansOn = offset > 0 ? maze.neighbour(cell, facing) : cell;
    const isEaten = (one: object) => 'status' in one && one.status === 'eaten';
    const isEyes = (isEaten(state) || isEaten(was)) && behaviours.eaten !== 'dash';
    must(maze.symbols[cell] !== '#' && maze.symbols[leansOn] !== '#', game);
    if (isEyes && isEaten(state)) {
      if (isShutGate(game, cell)) reach('eyes in a shut gate');
      return;
    }
    must(!isShutGate(game, cell) && !isShutGate(game, leansOn), game);
    if (/[ABC]/.test(maze.symbols[cell])) reach('in an open gate');
    if (
      isEyes ||
      events.some((event) => event.type === 'ghost-eaten' && event.ghost === index - 1)
    ) {
      return;
    }

    const against = ARROWS[opposite(facing)];
    must(maze.symbols[cell] !== against && maze.symbols[leansOn] !== against, game);
    if (ARROWS.includes(maze.symbols[cell])) reach('on an arrow');
    if (cell === was.cell) return;
    const isStep = [0, 1, 2, 3].some((way) => maze.neighbour(was.cell, way as 0) === cell);
    must(isStep || twinOf(maze, was.cell) === cell, game);
    if (!isStep) reach(index === 0 ? 'Pacman carried' : 'ghost carried');
  });
}

function checkMeetings(game: Game, before: GameState, events: readonly GameEvent[]) {
  const { pacman, ghosts, phase } = game.state;
  ghosts.forEach((ghost, index) => {
    const was = before.ghosts[index];
    const swapped = ghost.cell === before.pacman.cell && was.cell === pacman.cell;
    if ((ghost.cell !== pacman.cell && !swapped) || was.status === 'eaten') return;
    const isEaten = events.some((event) => event.type === 'ghost-eaten' && event.ghost === index);
    must(isEaten || phase === 'dying' || phase === 'cleared', game);
    if (twinOf(game.stage.maze, pacman.cell) !== undefined) reach('met on a teleporter');
  });
}

/** In a copy, every ghost that is loose is eaten where it stands. */
function checkEyes(game: Game) {
  if (!game.stage.behaviours.eaten.startsWith('go-')) return;
  const copy = new Game(game.setup);
  copy.restore(game.state);
  for (const ghost of copy.ghosts.filter(({ state }) => state.status === 'roaming')) {
    ghost.beEaten();
    if (walkHome(ghost) > 2) reach('eyes came from afar');
    must(!isShutGate(copy, ghost.state.cell), copy);
  }
}

test('nobody is in a wall or a shut gate, goes against an arrow or through a ghost; eyes get home', () => {
  const property = fc.property(setups, anyKeysForAllSeats(300), (setup, keys) => {
    const game = new Game(setup).skipOpening();
    for (const [tick, inputs] of keys.entries()) {
      while (!game.isMoving && !game.isOver) game.tick();
      if (game.isOver) return;
      const before = game.snapshot();
      const events = game.tick(inputs);
      checkPlaces(game, before, events);
      checkMeetings(game, before, events);
      if (tick % 50 === 49) checkEyes(game);
    }
  });
  fc.assert(property, { numRuns: 400 });
  expectReached('in an open gate', 'on an arrow', 'Pacman carried', 'ghost carried');
  expectReached('met on a teleporter', 'eyes came from afar', 'eyes in a shut gate');
});

test('the bot clears any level without ghosts that has no error and no way to get stranded', () => {
  const property = fc.property(twistyMap, fc.constantFrom(...RULE_SETS), (map, rules) => {
    const { level, problems } = readLevelObject({ version: 1, map, ghosts: [] });
    if (problems.some(({ code }) => code === 'no-way-back')) return void reach('warned');
    const game = new Game({ rules, pack: repeated(level!), startLevel: 1, seed: 1 }).skipOpening();
    for (let tick = 0; game.state.phase === 'playing'; tick++) {
      must(tick < 30_000, game);
      for (const { type } of game.tick(botInputs(game))) reach(type);
    }
  });
  fc.assert(property, { numRuns: 300 });
  expectReached('warned', 'teleport', 'gates-opened', 'step');
});

/** Every place that Pacman can be in, as his cell and the keys he holds, with the places next to it. */
function everyWalk(maze: Maze, makesFeints = false) {
  const { symbols, starts } = maze;
  const walks = new Map([[`${starts.pacman}`, [] as string[]]]);
  for (const [place, onward] of walks) {
    const [cell, ...keys] = place.split(',').map(Number);
    for (const way of [0, 1, 2, 3] as const) {
      const step = maze.neighbour(cell, way);
      const isShut =
        /[ABC]/.test(symbols[step]) &&
        maze.cellsWith(symbols[step].toLowerCase()).some((key) => !keys.includes(key));
      const isAgainst = [symbols[cell], symbols[step]].includes(ARROWS[opposite(way)]);
      if ('#-'.includes(symbols[step]) || isShut || isAgainst) continue;
      const held = /[abc]/.test(symbols[step]) ? [...new Set([...keys, step])].sort() : keys;
      const isFeint = makesFeints && /\d\d/.test(symbols[cell] + symbols[step]);
      for (const entered of isFeint ? [step, cell] : [step]) {
        const next = [twinOf(maze, entered) ?? entered, ...held].join();
        onward.push(next);
        if (!walks.has(next)) walks.set(next, []);
      }
    }
  }
  return walks;
}

const cellOf = (place: string) => parseInt(place);
const mazeOf = (map: string[]) => readMap(map).maze!;

test('the checker warns whenever some walk leaves a dot out of reach', () => {
  const property = fc.property(twistyMap, (map) => {
    if (readLevelObject({ version: 1, map }).problems.some(({ code }) => code === 'no-way-back')) {
      return void reach('warned of a trap');
    }
    const maze = mazeOf(map);
    const walks = everyWalk(maze);
    const steps = [...walks].flatMap(([from, onward]) => onward.map((to) => ({ from, to })));
    const stepsInto = groupBy(steps, 'to');
    for (const dot of maze.edibles) {
      const canReach = new Set([...walks.keys()].filter((place) => cellOf(place) === dot));
      for (const place of canReach) stepsInto[place]?.forEach(({ from }) => canReach.add(from));
      const withDotLeft = new Set([`${maze.starts.pacman}`]);
      for (const place of withDotLeft) {
        if (cellOf(place) !== dot) walks.get(place)!.forEach((next) => withDotLeft.add(next));
      }
      expect([...withDotLeft].filter((place) => !canReach.has(place))).toEqual([]);
    }
  });
  fc.assert(property, { numRuns: 300 });
  expectReached('warned of a trap');
});

test('the checker finds the dots that no walk reaches, as trying every walk does', () => {
  const property = fc.property(twistyMap, (map) => {
    const maze = mazeOf(map);
    const { starts } = maze;
    const reached = new Set([...everyWalk(maze, true).keys()].map(cellOf));
    // With a dot on all bare floor, the errors show all that the checker takes to be out of reach.
    const dotted = map.map((row, y) =>
      row.replace(/./g, (symbol, x) =>
        y * maze.width + x === starts.pacman ? 'P' : symbol === ' ' ? '.' : symbol,
      ),
    );
    const refusedIn = (rows: string[]) =>
      readLevelObject({ version: 1, map: rows, ghosts: [] })
        .problems.filter(({ code }) => code === 'unreachable-dot')
        .map(({ row, column }) => (row! - 1) * maze.width + column! - 1);
    // The order of keys is judged once the dots that are plainly cut off are gone.
    const cutOff = refusedIn(dotted);
    const mended = dotted.map((row, y) =>
      row.replace(/./g, (symbol, x) => (cutOff.includes(y * maze.width + x) ? ' ' : symbol)),
    );
    const refused = [...cutOff, ...refusedIn(mended)].sort((a, b) => a - b);
    expect(refused).toEqual(
      maze.cellsWhere((symbol, cell) => ' .o'.includes(symbol) && !reached.has(cell)),
    );
    if (refused.some((cell) => maze.floor.includes(cell))) reach('kept out by a twist');
  });
  fc.assert(property, { numRuns: 300 });
  expectReached('kept out by a twist');
});
