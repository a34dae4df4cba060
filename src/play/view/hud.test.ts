/** @jest-environment jsdom */
import { ALONE, play } from '../../dev/testing/drawn-game';
import { startEffect } from '../../engine/effects';
import type { Game } from '../../engine/game';
import { blitz } from '../../rules/blitz';
import { Hud } from './hud';

const HALL = `
  ######
  #P  .#
  ######`;

function newHud() {
  const stage = document.createElement('div');
  const hud = new Hud(stage);
  /** Draws, and gives the text of each figure in a list. */
  const draw = (game: Game, list: string) => {
    hud.draw(game);
    return [...hud.below.querySelectorAll(`${list} > *`)].map(({ textContent }) => textContent);
  };
  return { stage, hud, draw };
}

test('each running effect is shown running out, and named on the stage', () => {
  const { stage, draw } = newHud();
  const game = play(HALL, ALONE);
  startEffect(game, 'glow', 1);
  startEffect(game, '<b>', 3);
  expect([draw(game, '#effects'), stage.dataset.effects]).toEqual([['glow1', '<b>3'], 'glow <b>']);
  expect([draw(game.run(60), '#effects'), stage.dataset.effects]).toEqual([['<b>2'], '<b>']);
  expect([draw(game.run(120), '#effects'), stage.dataset.effects]).toEqual([[], '']);
});

test("a mechanic's class and gauges show only on a level that has it", () => {
  const { stage, hud, draw } = newHud();
  const show = (game: Game) => (hud.showStage(game), [draw(game, '#gauges'), hud.above.className]);
  expect(show(play(HALL, { ...ALONE, rules: blitz }))).toEqual([
    ['Dot10', 'Speed100'],
    'attack timed',
  ]);
  expect(stage.style.getPropertyValue('--pace')).toBe('100');
  expect(show(play(HALL, ALONE))).toEqual([[], '']);
});
