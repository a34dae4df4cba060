/** @jest-environment jsdom */
import { ALONE, hall, play, statue } from '../../dev/testing/drawn-game';
import { startEffect } from '../../engine/effects';
import type { Game } from '../../engine/game';
import { blitz } from '../../rules/blitz';
import { element } from '../dom';
import { Hud } from './hud';

const HALL = `
  ######
  #P  .#
  ######`;

function newHud() {
  const stage = document.createElement('div');
  const hud = new Hud(stage);
  const box = element('div', '', hud.goals.element, hud.effects.element, hud.below);
  /** Draws, and gives the text of each figure in a list. */
  const draw = (game: Game, list: string) => {
    hud.draw(game);
    return [...box.querySelectorAll(`${list} > *`)].map(({ textContent }) => textContent);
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

test('each goal shows what is left of it, and is ticked off once it holds', () => {
  const { hud, draw } = newHud();
  const game = play(hall('#E$.$P G#'), {
    ghosts: [statue('red')],
    goal: ['dots', 'survive', 'exit'],
    timeLimit: 2,
    legend: { $: { name: '<b>', take: 'needed' }, E: { name: 'Hole', exit: true } },
  });
  hud.showStage(game);
  expect(draw(game, '#goals')).toEqual(['Dots1', '<b>2', 'Survive0:02', 'Holeshut']);
  expect(draw(game.run(70), '#goals')).toEqual(['Dotsdone', '<b>done', 'Survive0:01', 'Holeshut']);
  // The clock is a goal here, so it is neither shown twice nor urgent.
  expect([hud.above.className, hud.above.querySelector('.urgent')]).toEqual(['', null]);
  expect(draw(game.run(50), '#goals .done')).toHaveLength(8);

  hud.showStage(play(HALL, ALONE));
  expect([hud.goals.element.hidden, hud.effects.element.className]).toEqual([true, '']);
});

test('a boss that is alone shows its name and its bites', () => {
  const { hud, draw } = newHud();
  const boss = { ...statue('red'), name: 'Duchess', bites: 2 };
  const legend = { '!': { effect: 'frighten' } } as const;
  const game = play(hall('# G!P#'), { ghosts: [boss], goal: 'ghosts', legend });
  hud.showStage(game);
  expect(draw(game, '#goals')).toEqual(['Duchess2 bites']);
  expect(draw(game.run(40), '#goals')).toEqual(['Duchess1 bite']);

  const pair = play(hall('#GG!P#'), { ghosts: [boss, statue('pink')], goal: 'ghosts', legend });
  hud.showStage(pair);
  expect(draw(pair, '#goals')).toEqual(['Ghosts2']);
});

test('the score line is touched only when what it shows has changed', () => {
  const { hud } = newHud();
  const legend = { E: { exit: true }, '*': { effect: 'hide', seconds: 4 } } as const;
  const game = play(hall('#*PE#'), { ...ALONE, legend, goal: ['survive', 'exit'], timeLimit: 9 });
  hud.showStage(game.run(20));
  const observer = new MutationObserver(() => {});
  const watched = { subtree: true, childList: true, attributes: true };
  for (const row of [hud.goals, hud.effects]) observer.observe(row.element, watched);
  const ticks = Array.from({ length: 120 }, () => (hud.draw(game.run(1)), observer.takeRecords()));
  // Each of the two counts down twice.
  expect(ticks.filter(({ length }) => length > 0)).toHaveLength(4);
  expect(hud.effects.element.innerHTML).toContain('--share: 0.5');
});

test('par shows up to the last level with medals, costs one change a second, and marks a miss', () => {
  const { hud } = newHud();
  const par = hud.below.querySelector<HTMLElement>('#par')!;
  const game = play(HALL, ALONE);
  hud.showStage(game);
  hud.draw(game.run(1));
  expect(par.hidden).toBe(true);
  hud.lastMedalLevel = 1;
  hud.draw(game);
  expect([par.hidden, par.textContent]).toEqual([false, '0:01 · Par 0:05']);

  const observer = new MutationObserver(() => {});
  observer.observe(par, { subtree: true, childList: true, attributes: true });
  const ticks = Array.from({ length: 299 }, () => (hud.draw(game.run(1)), observer.takeRecords()));
  expect([ticks.filter(({ length }) => length > 0).length, par.className]).toEqual([4, 'under']);
  hud.draw(game.run(1));
  expect(par.className).toBe('over');
  hud.draw(play(HALL, { ...ALONE, rules: blitz }));
  expect(par.hidden).toBe(true);
});
