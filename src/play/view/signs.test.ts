/** @jest-environment jsdom */
import { play, statue } from '../../dev/testing/drawn-game';
import { Beams } from './beams';
import { Crowds } from './crowds';
import { Signs } from './signs';

const CORRIDOR = `
  ###########
  #.P     G #
  ###########`;
const PLAYING = { rate: 1 };

function signsOf(game: ReturnType<typeof play>) {
  const signs = new Signs();
  signs.draw(game);
  return signs;
}

test('a plain maze has no signs, and nor does a dark one in which players steer ghosts', () => {
  const hunted = play(CORRIDOR, { light: 2, rules: { playersSteerGhosts: true } });
  expect(signsOf(play(CORRIDOR)).element.innerHTML).toBe('');
  expect(signsOf(hunted).element.innerHTML).toBe('');
});

test('a ghost is unlit until it is within the light', () => {
  const isUnlit = (light: number) =>
    signsOf(play(CORRIDOR, { light, ghosts: ['red'] })).element.querySelector('.unlit') !== null;
  expect([5, 6].map(isUnlit)).toEqual([true, false]);
});

test('signs move onto sprites, and back to their cells when smooth motion goes off', () => {
  const game = play(CORRIDOR, { light: 2, ghosts: ['red'] });
  const signs = signsOf(game);
  const [darkness, eyes] = signs.element.children;
  const sprites = [0, 1].map(() => document.createElement('div'));
  for (const sprite of sprites) sprite.append(document.createElement('div'));
  signs.rideOn(sprites, game);
  expect(sprites.map((sprite) => sprite.firstChild)).toEqual([darkness, eyes]);
  expect(darkness.style.transform).toBe('');
  signs.rideOn(null, game);
  expect([...signs.element.children].map(({ style }) => style.transform)).toEqual([
    'translate(200%, 100%)',
    'translate(800%, 100%)',
  ]);
});

test('a ghost that is gone has no eyes in the dark, and crowds nobody', () => {
  const game = play(CORRIDOR, { light: 2, ghosts: [statue('red'), statue('pink')] });
  game.red.state.status = 'gone';
  const crowds = new Crowds();
  crowds.draw(game, PLAYING, false);
  expect(crowds.element.innerHTML).toBe('');
  expect(signsOf(game).element.querySelectorAll('.unlit')).toHaveLength(1);
});

test("a guard's beam goes on from the far side of a tunnel", () => {
  const map = `
    #########
    . G   #..
    #P#######
    #########`;
  const beams = new Beams();
  beams.draw(play(map, { ghosts: [{ id: 'red', sight: 9 }] }), PLAYING, true);
  expect([...beams.element.children].map(({ style }) => style.transform)).toEqual([
    `translate(200%, 100%) rotate(180deg) scaleX(${2.5 / 8})`,
    `translate(850%, 100%) rotate(180deg) scaleX(${2 / 8})`,
  ]);
});
