import { meanBy } from 'lodash-es';

/** A timbre: the strength of each harmonic, counting from 1. */
export type Wave = (harmonic: number) => number;

export const triangle: Wave = (n) => Math.sin((n * Math.PI) / 2) / n ** 2;
/** A square wave with its corners rounded off. */
export const square: Wave = (n) => (n % 2) / n ** 1.25;
/** A quarter-width pulse, reedier than a square. */
export const pulse: Wave = (n) => Math.sin((n * Math.PI) / 4) / n ** 1.25;

/** The level at each point of a note, as its progress goes from 0 to 1. */
export type Envelope = (progress: number) => number;

export const pluck: Envelope = (progress) => (1 - progress) ** 1.5;
export const held: Envelope = (progress) => 1 - progress ** 3;
export const swell: Envelope = (progress) => Math.sin(Math.PI * progress);

export interface Voice {
  readonly wave: Wave;
  readonly envelope: Envelope;
  /** The length of one step, in seconds. */
  readonly step: number;
  /**
   * Spaces separate the steps. Each is a note (`C5`, `Eb4`), a slide (`C4>G4`), a tie (`-`) or a
   * rest (`.`).
   */
  readonly notes: string;
  /** The voice's loudness, relative to the other voices. */
  readonly gain?: number;
}

export interface Recipe {
  readonly sampleRate: number;
  /** The bits of each sample that are kept. Fewer make a file that gzip can shrink further. */
  readonly bits?: number;
  /** The root mean square of the finished sound, in decibels below full scale. */
  readonly loudness: number;
  readonly voices: readonly Voice[];
}

/** Each note fades in and out over this long, so that it can't click. */
const EDGE_SECONDS = 0.005;
/**
 * Harmonics fade out as they near this share of the sample rate. Above half of the rate, they would
 * alias.
 */
const BAND_LIMIT = 0.45;

export function frequencyOf(note: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(note);
  if (!match) throw new Error(`"${note}" is not a note. Write one like C5, F#4 or Eb3.`);
  const [, letter, accidental, octave] = match;
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  const semitone = 'C D EF G A B'.indexOf(letter) + shift;
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

/** Mixes a recipe's voices into samples between -1 and 1. */
export function render({ sampleRate, loudness, voices }: Recipe): Float64Array {
  const tracks = voices.map((voice) => renderVoice(voice, sampleRate));
  const mix = new Float64Array(Math.max(...tracks.map((track) => track.length)));
  for (const track of tracks) track.forEach((sample, index) => (mix[index] += sample));
  const power = meanBy(mix, (sample) => sample ** 2);
  const gain = 10 ** (loudness / 20) / Math.sqrt(power);
  return mix.map((sample) => sample * gain);
}

function renderVoice(voice: Voice, sampleRate: number): number[] {
  // Each piece is a note or a rest, with the ties that follow it.
  return voice.notes.split(/ +(?=[^- ])/).flatMap((piece) => {
    const [note, ...ties] = piece.split(/ +/);
    const length = Math.round(voice.step * sampleRate) * (1 + ties.length);
    return note === '.' ? Array(length).fill(0) : renderNote(note, length, voice, sampleRate);
  });
}

function renderNote(note: string, length: number, voice: Voice, sampleRate: number): number[] {
  const { wave, envelope, gain = 1 } = voice;
  const [from, to = from] = note.split('>').map(frequencyOf);
  let phase = 0;
  return Array.from({ length }, (_, index) => {
    const progress = index / length;
    const cyclesPerSample = (from * (to / from) ** progress) / sampleRate;
    phase += 2 * Math.PI * cyclesPerSample;
    const edge = Math.min(1, Math.min(index, length - 1 - index) / (EDGE_SECONDS * sampleRate));
    return (
      gain *
      Math.sin((edge * Math.PI) / 2) ** 2 *
      envelope(progress) *
      oscillate(wave, phase, cyclesPerSample)
    );
  });
}

/** Builds the wave from sines, which keeps out the harsh aliases of a drawn square. */
function oscillate(wave: Wave, phase: number, cyclesPerSample: number): number {
  const limit = BAND_LIMIT / cyclesPerSample;
  let sample = 0;
  for (let n = 1; n < limit; n++) sample += wave(n) * (1 - (n / limit) ** 4) * Math.sin(n * phase);
  return sample;
}
