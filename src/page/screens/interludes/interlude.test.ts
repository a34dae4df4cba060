/** @jest-environment jsdom */
import { Game, HOLD_TICKS } from '../../../engine/game';
import type { Level } from '../../../engine/level';
import { toTicks } from '../../../engine/units';
import { classic } from '../../../rules/classic';
import { RECIPES } from '../../../dev/synth/recipes';
import { scriptAfter, SCRIPTS, showInterlude } from './interlude';
import { keyframesOf, SCRIPT_SECONDS } from './script';

const STROLL: Level = { ghosts: [], map: ['#######', '#F...P#', '#######'] };

const gameOn = (startLevel: number, levels: Level[]) =>
  new Game({ rules: classic, pack: { levels, interludes: true }, startLevel, seed: 1 });

/** Clears a level, and plays its interlude on a stand-in for the page. */
function watch(next = STROLL) {
  const game = gameOn(1, [STROLL, next]);
  while (game.state.phase !== 'cleared') game.tick();
  const scene = new AbortController();
  const presses = new EventTarget();
  const [animations, heard] = [[], []];
  Element.prototype.animate = () => animations[animations.push({}) - 1];
  let layer, lifetime;
  const mounted = {
    view: { addLayer: (...given) => ([layer, lifetime] = given) },
    sound: { play: (name) => heard.push(name) },
    onAnyPress: (listener, signal) => presses.addEventListener('press', listener, { signal }),
  };
  showInterlude(mounted, game, scene.signal);
  const isOn = () => !lifetime.aborted;
  const draw = (rate = 1) => isOn() && layer.draw(game, { rate }, true);
  const run = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) {
      game.tick();
      draw();
    }
  };
  const press = () => presses.dispatchEvent(new Event('press'));
  return { game, scene, animations, heard, isOn, draw, run, press };
}

test('one follows every other maze but the last, and each comes in turn', () => {
  const levels = Array.from({ length: 11 }, () => STROLL);
  const shown = levels.map((_, index) => SCRIPTS.indexOf(scriptAfter(gameOn(index + 1, levels))!));
  expect(shown).toEqual([0, -1, 1, -1, 2, -1, 3, -1, 0, -1, -1]);
});

test.each(SCRIPTS)(
  '$title keeps its poses in order and in time, and its sounds exist',
  (script) => {
    for (const actor of script.actors) {
      const offsets = keyframesOf(actor).map(({ offset }) => offset!);
      expect(offsets).toEqual([...offsets].sort((a, b) => a - b));
    }
    expect(Object.keys(RECIPES)).toEqual(
      expect.arrayContaining(script.cues.map((cue) => cue.sound)),
    );
  },
);

test('it plays each sound once, and ends half a second or more before play starts', () => {
  const { game, heard, isOn, run } = watch();
  run(toTicks(SCRIPT_SECONDS) - 1);
  expect([isOn(), heard]).toEqual([true, ['fruit', 'ghost-eaten']]);
  run(1);
  expect([isOn(), game.state.phase]).toEqual([false, 'ready']);
  expect(game.state.hold).toBeGreaterThanOrEqual(toTicks(0.5));
});

test('a press skips it, but not one that was meant for the maze', () => {
  const { isOn, run, press } = watch();
  run(10);
  press();
  expect(isOn()).toBe(true);
  run(20);
  press();
  expect(isOn()).toBe(false);
});

test('it pauses and slows with the game', () => {
  const { animations, draw, run } = watch();
  run(60);
  for (const playbackRate of [0, 0.5]) {
    draw(playbackRate);
    expect(animations).toEqual(animations.map(() => ({ playbackRate, currentTime: 1000 })));
  }
});

test("it gives way to the next level's message", () => {
  const { isOn, run } = watch({ ...STROLL, message: 'Hello' });
  run(HOLD_TICKS.cleared!);
  expect(isOn()).toBe(false);
});

test('it ends on a rewind', () => {
  const { game, isOn, draw, run } = watch();
  const earlier = game.snapshot();
  run(30);
  game.restore(earlier);
  draw();
  expect(isOn()).toBe(false);
});

test('it ends with its scene', () => {
  const { scene, isOn } = watch();
  scene.abort();
  expect(isOn()).toBe(false);
});
