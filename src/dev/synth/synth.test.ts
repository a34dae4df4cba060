import { mapValues, sumBy } from 'lodash-es';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { HOLD_TICKS } from '../../engine/game';
import { toTicks } from '../../engine/units';
import { BASIC_RECIPES, MECHANIC_RECIPES, RECIPES } from './recipes';
import { frequencyOf, held, render, square } from './synth';
import { encodeWav } from './wav';

// These tests never read audio/, where anyone may put files of their own.
const sounds = mapValues(RECIPES, render);
const peak = (samples) => Math.max(...samples.map(Math.abs));

describe('the synthesizer', () => {
  const tune = (notes) =>
    render({
      sampleRate: 8000,
      loudness: -20,
      voices: [{ wave: square, envelope: held, step: 0.5, notes }],
    });

  function strengthAt(samples, hertz) {
    const part = (wave) =>
      samples.reduce((sum, sample, i) => sum + sample * wave((2 * Math.PI * hertz * i) / 8000), 0);
    return Math.hypot(part(Math.sin), part(Math.cos));
  }

  test('reads notes, and names one that it cannot read', () => {
    expect(['A4', 'C4', 'F#5', 'Bb2'].map(frequencyOf).map(Math.round)).toEqual([
      440, 262, 740, 117,
    ]);
    expect(() => tune('A4 H4')).toThrow('"H4" is not a note');
  });

  test('holds a note through a tie and is silent through a rest', () => {
    const samples = tune('A4  - .');
    expect(samples).toHaveLength(12000);
    expect(peak(samples.slice(3990, 4010))).toBeGreaterThan(0.1);
    expect(peak(samples.slice(8000))).toBe(0);
  });

  test('plays the pitch without aliases', () => {
    const samples = tune('A5');
    expect(strengthAt(samples, 8000 - 5 * 880)).toBeLessThan(strengthAt(samples, 880) / 1000);
  });

  test('writes a standard WAV file', () => {
    expect(encodeWav(Float64Array.of(1, -1), 8000).toString('hex')).toBe(
      '524946462800000057415645666d74201000000001000100401f0000803e000002001000' +
        '6461746104000000fc7f0480',
    );
  });
});

describe('the sounds', () => {
  test.each([
    ['any game', 150_000, BASIC_RECIPES],
    ["a game's own tiles, ghosts and goals", 26_000, MECHANIC_RECIPES],
  ])('of %s total %d bytes or less', (_, most, recipes) => {
    const sizeOf = (name) => encodeWav(sounds[name], RECIPES[name].sampleRate).length;
    expect(sumBy(Object.keys(recipes), sizeOf)).toBeLessThanOrEqual(most);
  });

  test.each(Object.keys(sounds))('%s leaves headroom and has no click at its ends', (name) => {
    const samples = sounds[name];
    expect(peak(samples)).toBeLessThan(0.5);
    expect(peak([...samples.slice(0, 2), ...samples.slice(-2)])).toBeLessThan(0.005);
  });

  test.each(['siren', 'energizer'])('%s loops with no gap at its seam', (name) => {
    const samples = sounds[name];
    const tenMilliseconds = RECIPES[name].sampleRate / 100;
    expect(peak(samples.slice(0, tenMilliseconds))).toBeGreaterThan(peak(samples) / 20);
    expect(peak(samples.slice(-tenMilliseconds))).toBeGreaterThan(peak(samples) / 20);
  });

  test.each([
    ['start', OPENING_TICKS],
    ['life-lost', HOLD_TICKS.dying],
    ['level-cleared', HOLD_TICKS.cleared],
  ])('%s fits its phase', (name, ticks) => {
    expect(toTicks(sounds[name].length / RECIPES[name].sampleRate)).toBeLessThanOrEqual(ticks);
  });
});
