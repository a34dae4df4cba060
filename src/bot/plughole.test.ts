// Checks that the mazes of the third campaign ask for the ideas that they teach.
import { range } from 'lodash-es';
import { plughole } from '../dev/testing/samples/plughole';
import { type GameEvent, isLostLife, PACMAN_SEAT } from '../engine/events';
import { Game } from '../engine/game';
import { toTicks } from '../engine/units';
import { readPackObject } from '../formats/pack';
import { setupFor } from '../formats/setup';
import { isWanted } from './planner/goals';
import { botInputs } from './bot';

function start(name: string, seed = 1) {
  const startLevel = plughole.levels.findIndex((level) => level.name === name) + 1;
  return new Game({ ...setupFor({ pack: plughole, startLevel }), seed }).skipOpening();
}

/** Plays until the maze is won, a life is lost or a minute has passed. */
function play(game: Game, inputsFor = botInputs) {
  const events: GameEvent[] = [];
  const lastTick = game.state.tick + toTicks(60);
  while (!game.isGoalReached && !events.some(isLostLife) && game.state.tick < lastTick) {
    events.push(...game.tick(inputsFor(game)));
  }
  return events.map(({ type }) => type);
}

/** Heads for the first needed thing or else the exit, and pays the ghosts no heed. */
function dash(game: Game) {
  const { maze } = game.stage;
  const { paths, state } = game.pacman;
  const aim = maze.required.find((cell) => isWanted(game, cell)) ?? maze.exitCells[0];
  const [direction] = paths.exitsNearer(state.cell, paths.stepsTo(aim));
  return direction === undefined ? [] : [{ seat: PACMAN_SEAT, direction }];
}

test('it checks clean, with no warning', () => {
  const { problems, levels } = readPackObject({ version: 1, ...plughole });
  const all = [...problems, ...levels.flatMap((level) => level.problems)];
  expect(all.filter(({ severity }) => severity !== 'note')).toEqual([]);
});

test('the whole train wakes before the soap, and one fright is enough to eat it', () => {
  const events = play(start('Piranha Parade'));
  expect(events.filter((type) => ['ghost-woke', 'effect', 'ghost-eaten'].includes(type))).toEqual([
    ...Array(7).fill('ghost-woke'),
    'effect',
    ...Array(7).fill('ghost-eaten'),
  ]);
});

test('in the puzzle, each valve and then the exit is out of reach until the valve before is turned', () => {
  const { maze } = start('Waterworks').stage;
  const cells = [...'abcE'].map((symbol) => maze.cellsWith(symbol)[0]);
  let open = 0;
  for (const [index, cell] of cells.entries()) {
    const inReach = maze.pathsFor('pacman', open).reachableFrom([maze.starts.pacman]);
    expect(cells.filter((other) => inReach.includes(other))).toEqual(cells.slice(0, index + 1));
    open |= maze.tiles[cell].key ?? 0;
  }
});

test('whoever dashes through the harbour is caught, whenever he sets off', () => {
  for (const wait of range(20)) {
    const game = start('Harbour Patrol', wait);
    while (game.state.tick < toTicks(wait / 3)) game.tick([]);
    expect(play(game, dash)).toContain('caught');
  }
});

test('the vents alone do not beat the boss for someone who waits', () => {
  expect(play(start('The Octopus King'), () => [])).toContain('caught');
});
