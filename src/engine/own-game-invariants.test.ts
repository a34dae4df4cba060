// Laws for levels with a legend, goals and a cast. They read the legend, and none of the engine's path tables.
import fc from 'fast-check';
import { anyKeysForAllSeats } from '../dev/testing/arbitraries';
import { must, useSituations } from '../dev/testing/laws';
import { anyOwnLevel } from '../dev/testing/own-games';
import { walkHome } from '../dev/testing/walks';
import { LibraryGame } from '../embed/library/library-game';
import { RecordedGame } from '../embed/library/recorded-game';
import { Playback } from '../formats/replay/playback';
import { differences, resultOf } from '../formats/replay/replay';
import { readReplayText, replayText } from '../formats/replay/replay-file';
import { DIRECTION_NAMES } from '../maze/direction';
import { RULE_SETS } from '../rules/rule-sets';
import { type GameEvent, PACMAN_SEAT } from './events';
import { Game } from './game';
import { MAX_SEED } from './random';
import { timed } from './recording';
import type { Setup } from './setup';
import type { GameState } from './state';

const { reach, expectReached } = useSituations();
const TICKS = 400;

/** The legend and the cast stand in the pack, so the level inherits them. */
const setups: fc.Arbitrary<Setup> = fc.noBias(
  fc.record({
    rules: fc.constantFrom(...RULE_SETS),
    pack: anyOwnLevel.map(({ legend, cast, ...level }) => ({
      legend,
      cast,
      lives: 9,
      levels: [level],
    })),
    startLevel: fc.constant(1),
    seed: fc.nat(MAX_SEED),
  }),
);
const games = fc.tuple(setups, anyKeysForAllSeats(TICKS));

const rowAt = ({ stage: { level, maze } }: Game, cell: number) =>
  level.legend?.[maze.symbols[cell]] ?? {};

function checkPlaces(game: Game) {
  const { maze, behaviours } = game.stage;
  for (const state of [game.state.pacman, ...game.state.ghosts]) {
    const { cell, offset, facing } = state;
    const status = 'status' in state ? state.status : 'pacman';
    const isEyes = status === 'gone' || (status === 'eaten' && behaviours.eaten !== 'dash');
    for (const touched of [cell, offset > 0 ? maze.neighbour(cell, facing) : cell]) {
      const { blocks } = rowAt(game, touched);
      must(maze.symbols[touched] !== '#' && blocks !== 'all', game);
      must(isEyes || blocks !== (status === 'pacman' ? 'pacman' : 'ghosts'), game);
      if (blocks) reach(`${status} where it blocks ${blocks}`);
    }
  }
}

function checkMeetings(game: Game, before: GameState, events: readonly GameEvent[]) {
  const { pacman, ghosts, phase, effects } = game.state;
  ghosts.forEach((ghost, index) => {
    const was = before.ghosts[index];
    const swapped = ghost.cell === before.pacman.cell && was.cell === pacman.cell;
    if ((ghost.cell !== pacman.cell && !swapped) || ['eaten', 'gone'].includes(was.status)) return;
    const bite = events.find(
      (event) => 'points' in event && 'ghost' in event && event.ghost === index,
    );
    const excuse = bite?.type ?? (ghost.notes.dazed ? 'dazed' : effects.hide ? 'hidden' : phase);
    must(excuse !== 'playing', game);
    reach(`met: ${excuse}`);
  });
}

function checkTraps(game: Game) {
  const { pacman, ghosts, phase } = game.state;
  const alwaysKills = (cell: number, side: string) => {
    const { deadly, pulse } = rowAt(game, cell);
    return !pulse && (deadly === side || deadly === 'all');
  };
  must(!alwaysKills(pacman.cell, 'pacman') || phase !== 'playing', game);
  for (const { cell, status, notes } of ghosts) {
    must(!alwaysKills(cell, 'ghosts') || ['eaten', 'gone'].includes(status) || !!notes.dazed, game);
  }
}

/** In a copy, every ghost that is loose is eaten where it stands. */
function checkEyes(game: Game) {
  if (!game.stage.behaviours.eaten.startsWith('go-')) return;
  const copy = new Game(game.setup);
  copy.restore(game.state);
  for (const ghost of copy.ghosts.filter(({ state }) => state.status === 'roaming')) {
    ghost.beEaten();
    if (ghost.state.status === 'gone') continue;
    if (walkHome(ghost) > 2) reach('eyes came from afar');
    checkPlaces(copy);
  }
}

test('nobody is where they are blocked, outlives a trap or passes through a dangerous ghost; eyes get home', () => {
  const property = fc.property(games, ([setup, keys]) => {
    const game = new Game(setup).skipOpening();
    for (const [tick, inputs] of keys.entries()) {
      while (!game.isMoving && !game.isOver) game.tick();
      if (game.isOver) return;
      const before = game.snapshot();
      const events = game.tick(inputs);
      checkPlaces(game);
      checkMeetings(game, before, events);
      checkTraps(game);
      if (tick % 50 === 49) checkEyes(game);
      for (const { type } of events) reach(type);
    }
  });
  fc.assert(property, { numRuns: 400 });
  expectReached('pacman where it blocks ghosts', 'roaming where it blocks pacman');
  expectReached('eyes came from afar');
  expectReached('met: dying', 'met: hidden', 'met: dazed', 'met: ghost-bitten', 'met: ghost-eaten');
  expectReached('thing', 'effect', 'trapped', 'ghost-woke', 'spotted', 'exit-opened');
});

test('a game that is rewound through JSON plays on just as it did', () => {
  const property = fc.property(games, fc.nat(TICKS - 1), ([setup, keys], from) => {
    const game = new Game(setup).skipOpening();
    for (const inputs of keys.slice(0, from)) game.tick(inputs);
    const saved = JSON.stringify(game.state);
    const playOn = () =>
      JSON.stringify([keys.slice(from).map((inputs) => game.tick(inputs)), game.state]);
    const first = playOn();
    game.restore(JSON.parse(saved));
    expect(playOn()).toBe(first);
    // The state holds only whole numbers.
    expect(saved).not.toMatch(/\d\.\d/);
  });
  fc.assert(property, { numRuns: 100 });
});

test('a clone plays on as its original does, and leaves it alone', () => {
  const property = fc.property(games, fc.nat(TICKS - 1), ([setup, keys], from) => {
    const presses = keys.map(
      (inputs) => inputs.find(({ seat }) => seat === PACMAN_SEAT)?.direction,
    );
    const run = (game: Pick<LibraryGame, 'tick' | 'report'>, some: typeof presses) => [
      some.map((way) => game.tick(DIRECTION_NAMES[way ?? NaN])),
      game.report(),
    ];
    const original = new LibraryGame(new RecordedGame(new Game(setup).skipOpening()));
    run(original, presses.slice(0, from));
    const played = run(original.clone(), presses.slice(from));
    expect(JSON.stringify(run(original, presses.slice(from)))).toBe(JSON.stringify(played));
  });
  fc.assert(property, { numRuns: 100 });
});

test('every replay verifies', () => {
  const property = fc.property(games, ([setup, keys]) => {
    const game = new Game(setup).skipOpening();
    const inputs = keys.flatMap((presses) => {
      const stamped = game.isOver ? [] : timed(game, presses);
      game.tick(presses);
      return stamped;
    });
    const text = replayText({ setup, inputs, lastTick: game.state.tick, assisted: false });
    const replay = readReplayText(text);
    expect(replay.result).toEqual(resultOf(game));
    expect(differences(replay, new Playback(replay).run())).toEqual([]);
  });
  fc.assert(property, { numRuns: 100 });
});
