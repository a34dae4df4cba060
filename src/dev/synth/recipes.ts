import { mapValues } from 'lodash-es';
import { held, pluck, pulse, square, swell, triangle, type Recipe, type Voice } from './synth';

// Low sample rates keep the files small. Only the bright sounds need the higher one.
const MELLOW = 8000;
const BRIGHT = 9600;

const lead = { wave: pulse, envelope: held };
const bell = { wave: square, envelope: pluck };
const bass = { wave: triangle, envelope: held, gain: 0.7 };
const hum = { wave: triangle, envelope: swell };

/** The sounds of any game, by the names of their files. The cheerful ones share the key of D major. */
export const BASIC_RECIPES: Readonly<Record<string, Recipe>> = {
  start: {
    sampleRate: BRIGHT,
    loudness: -20,
    voices: [
      { ...lead, step: 0.1, notes: 'A4 - F#4 A4 B4 - E5 C#5 . D5 - -' },
      { ...bass, step: 0.1, notes: 'D3 - - .   G3 - A3 -   . D3 - -' },
    ],
  },
  dot: {
    sampleRate: MELLOW,
    loudness: -27,
    voices: [{ wave: triangle, envelope: pluck, step: 0.07, notes: 'B4>D5' }],
  },
  energizer: {
    sampleRate: MELLOW,
    loudness: -28,
    voices: [
      { ...hum, wave: square, step: 0.1, notes: 'B3 F#4 D4 A4' },
      { ...bass, step: 0.2, notes: 'B2 F#3' },
    ],
  },
  'ghost-eaten': {
    sampleRate: BRIGHT,
    loudness: -19,
    voices: [{ ...lead, step: 0.06, notes: 'A4>D4 D4>D5 A4>A5 D6 -' }],
  },
  fruit: {
    sampleRate: BRIGHT,
    loudness: -21,
    voices: [{ ...bell, step: 0.045, notes: 'F#5 D5 B5 - -' }],
  },
  'extra-life': {
    sampleRate: BRIGHT,
    loudness: -20,
    voices: [
      { ...bell, step: 0.065, notes: 'A5 D6 B5 E6 F#6 - -' },
      { ...bass, step: 0.065, notes: 'D5 -  G5 -  A5  - -', gain: 0.4 },
    ],
  },
  'life-lost': {
    sampleRate: MELLOW,
    loudness: -20,
    voices: [
      { ...lead, step: 0.11, notes: 'F5 E5 . Bb4 A4 . F4>D3 - - -' },
      { ...bass, step: 0.11, notes: 'D4 -  . G3  -  . D3>D2 - - -' },
    ],
  },
  'level-cleared': {
    sampleRate: BRIGHT,
    loudness: -20,
    voices: [
      { ...lead, step: 0.075, notes: 'D5 B4 G5 E5 C#5 A5 . F#5 A5 - -' },
      { ...bass, step: 0.075, notes: 'G3 -  -  A3 -   -  . D4  -  - -' },
    ],
  },
  win: {
    sampleRate: BRIGHT,
    loudness: -19,
    voices: [
      { ...lead, step: 0.09, notes: 'F#5 A5 D5 G5 B5 E5  A5 C#6 D6  - - -' },
      { ...bell, step: 0.09, notes: 'A4  -  -  B4 -  C#5 -  -   F#5 - - -', gain: 0.5 },
      { ...bass, step: 0.09, notes: 'D3  -  -  G3 -  A3  -  -   D3  - - -' },
    ],
  },
  lose: {
    sampleRate: MELLOW,
    loudness: -21,
    voices: [
      { ...lead, wave: square, step: 0.14, notes: 'A4 F4 G4 C#4 D4 - -' },
      { ...bass, step: 0.14, notes: 'F3 - A2 - D3 - -' },
    ],
  },
  teleport: {
    sampleRate: MELLOW,
    loudness: -23,
    voices: [{ ...hum, step: 0.045, notes: 'D6>D4 D4>A5 A4>D6 D5>A6' }],
  },
  key: {
    sampleRate: MELLOW,
    loudness: -22,
    voices: [{ ...bell, step: 0.04, notes: 'A5 E6 A6 - -' }],
  },
  // This sound starts together with the last key's chime, so it stays below that chime.
  'gates-opened': {
    sampleRate: MELLOW,
    loudness: -21,
    voices: [{ ...lead, envelope: pluck, step: 0.04, notes: 'D3 D3 E3 F#3 A3 D4 - -' }],
  },
  mud: {
    sampleRate: MELLOW,
    loudness: -27,
    voices: [{ ...hum, wave: pulse, step: 0.04, notes: 'A3>D3 D3>D4' }],
  },
  'one-way': {
    sampleRate: MELLOW,
    loudness: -32,
    voices: [{ ...hum, step: 0.05, notes: 'D5>D6' }],
  },
  'time-low': {
    sampleRate: MELLOW,
    loudness: -23,
    voices: [{ ...bell, step: 0.06, notes: 'D6' }],
  },
  // This sound plays over the start of `life-lost`.
  'time-up': {
    sampleRate: MELLOW,
    loudness: -22,
    voices: [{ ...bell, step: 0.035, notes: 'D6 A5 D6 A5 D6 A5' }],
  },
  siren: {
    sampleRate: MELLOW,
    loudness: -35,
    voices: [{ ...hum, step: 0.3, notes: 'A3>D4 E4>B3' }],
  },
};

/** Each is a loudness and one voice. Every embedded or exported game carries them, so they are short. */
const BLIPS: Readonly<Record<string, readonly [loudness: number, voice: Voice]>> = {
  thing: [-22, { ...bell, step: 0.035, notes: 'D5 A5 F#6 -' }],
  frighten: [-22, { ...hum, wave: square, step: 0.04, notes: 'B4>B3 F#4>F#3 B3>B4' }],
  freeze: [-23, { wave: triangle, envelope: pluck, step: 0.03, notes: 'A7 E7 B6 F#6 -' }],
  fast: [-23, { ...lead, step: 0.04, notes: 'D4>A4 A4>E5 E5>D6' }],
  hide: [-24, { ...hum, step: 0.07, notes: 'A5>E5 D5>D4' }],
  'time-added': [-23, { ...bell, step: 0.03, notes: 'A5 . D6 A6' }],
  'traps-fired': [-28, { wave: pulse, envelope: pluck, step: 0.025, notes: 'Eb6>A4 A3>D3' }],
  // This sound plays over the start of `life-lost`.
  trapped: [-20, { ...lead, envelope: pluck, step: 0.04, notes: 'Bb6>Bb3 E3>Bb2 -' }],
  'ghost-bitten': [-19, { ...lead, step: 0.04, notes: 'A4>D3 D3>A3 -' }],
  'ghost-woke': [-22, { ...hum, wave: pulse, step: 0.055, notes: 'E3>D3 D3>A4 -' }],
  spotted: [-21, { ...lead, step: 0.035, notes: 'G#5 . D6 -' }],
  'exit-opened': [-21, { ...bell, step: 0.035, notes: 'G4 D5 A5 D6 -' }],
};

/** The sounds of a game's own tiles, ghosts and goals. */
export const MECHANIC_RECIPES: Readonly<Record<string, Recipe>> = mapValues(
  BLIPS,
  ([loudness, voice]) => ({ sampleRate: MELLOW, bits: 10, loudness, voices: [voice] }),
);

export const RECIPES: Readonly<Record<string, Recipe>> = { ...BASIC_RECIPES, ...MECHANIC_RECIPES };
