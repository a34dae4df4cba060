import { Game } from '../../../engine/game';
import { ownPack } from '../../../engine/setup';
import { classic } from '../../../rules/classic';
import { Tally } from './tally';

const levels = [
  { map: ['######', '#..oP#', '######'], ghosts: [] },
  { map: ['####', '#.P#', '####'], ghosts: [] },
];
const newGame = (pack = ownPack(classic)) =>
  new Game({ rules: classic, pack, startLevel: 1, seed: 1 });

/** Gives the number of ticks on which the characters moved. */
function playOut(game: Game, tally: Tally) {
  let moving = 0;
  while (!game.isOver) {
    if (game.isMoving) moving++;
    tally.note(game, game.tick());
  }
  return moving;
}

test('a victory counts every maze, and none of the pauses between them', () => {
  const tally = new Tally();
  const ticks = playOut(newGame({ levels }), tally);
  expect(tally.figures).toEqual({ ticks, dots: 4, things: 0, ghosts: 0, fruit: 1, livesLost: 0 });
});

test('what is rewound and played again counts once', () => {
  const [game, tally] = [newGame({ levels }), new Tally()];
  const start = game.snapshot();
  playOut(game, tally);
  const once = tally.figures;
  game.restore(start);
  playOut(game, tally);
  expect(tally.figures).toEqual(once);
});

test('a lost game has lost its lives', () => {
  const tally = new Tally();
  playOut(newGame(), tally);
  expect(tally.figures.livesLost).toBe(3);
});
