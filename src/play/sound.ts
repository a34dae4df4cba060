import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/game';
import { type Cue, cueFor, sirenRate } from './sound-cues';

const DECODE_SAMPLE_RATE = 48_000;

const ignore = (): void => {};

/** The sounds inside embed.js are gzipped. */
async function fetchSound(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!url.startsWith('data:application/gzip')) return response;
  return new Response(response.body?.pipeThrough(new DecompressionStream('gzip')));
}

/** Plays a game's sounds. One that is missing, broken or blocked is simply not heard. */
export class Sound {
  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly sources = new Set<AudioBufferSourceNode>();
  /** The tick on which each cue was last played, and how loudly. */
  private readonly lastCues = new Map<string, { tick: number; volume: number }>();
  private context?: AudioContext;
  private output?: GainNode;
  private loop?: { name: string; source: AudioBufferSourceNode; rate: number };
  private volume = 1;
  private paused = false;
  private startIsDue = false;

  /** `files` maps each sound's name to its URL. */
  constructor(private readonly files: Record<string, string>) {}

  /** Fetches and decodes the files that aren't loaded yet. */
  load(): void {
    for (const [name, url] of Object.entries(this.files)) {
      if (!this.buffers.has(name)) this.loadFile(name, url).catch(ignore);
    }
  }

  /** Browsers allow sound only after a key or a tap, so call this on each of them. */
  unlock(): void {
    if (this.context?.state === 'running') return;
    // Some presses, such as Escape, don't count, and trying then would log a warning.
    if (navigator.userActivation?.hasBeenActive === false) return;
    try {
      this.context ??= new AudioContext();
    } catch {
      return;
    }
    if (!this.output) {
      this.output = this.context.createGain();
      this.output.connect(this.context.destination);
      this.setVolume(this.volume);
    }
    this.setPaused(this.paused);
  }

  /** Sets the volume, from 0 for silence to 1. */
  setVolume(volume: number): void {
    this.volume = volume;
    if (this.output) this.output.gain.value = volume;
  }

  /** Plays the tune that starts a game, at once or with its first tick. */
  begin(atOnce = true): void {
    this.stop();
    this.setPaused(false);
    this.startIsDue = !(atOnce && this.play('start'));
  }

  /** Plays one tick's events, and keeps the right background loop going. */
  follow(events: readonly GameEvent[], game: Game): void {
    const { state } = game;
    // The tune may be waiting for its file or for the browser, but only until play starts.
    if (this.startIsDue) this.startIsDue = state.phase === 'ready' && !this.play('start');
    for (const event of events) this.playCue(cueFor(event, events, game), state.tick);
    if (state.phase !== 'playing') this.endLoop();
    else if (state.energizerTicks > 0) this.keepLooping('energizer', 1);
    else this.keepLooping('siren', sirenRate(game));
  }

  /** Plays a sound by its name. A higher `rate` is faster and higher. */
  play(name = '', rate = 1, volume = 1): AudioBufferSourceNode | undefined {
    const { context, output, sources } = this;
    const buffer = this.buffers.get(name);
    // Sounds given to a context that isn't running would all burst out when it starts.
    if (!buffer || !output || context?.state !== 'running') return undefined;
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.playbackRate.value = rate;
    source.onended = () => sources.delete(source);
    if (volume === 1) source.connect(output);
    else source.connect(new GainNode(context, { gain: volume })).connect(output);
    source.start();
    sources.add(source);
    return source;
  }

  /** Marks one of the last seconds of a time limit. */
  countDown(): void {
    this.play('time-low');
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.context?.[paused ? 'suspend' : 'resume']().catch(ignore);
  }

  stop(): void {
    for (const source of this.sources) source.stop();
    this.sources.clear();
    this.lastCues.clear();
    this.loop = undefined;
    this.startIsDue = false;
  }

  /** Stops every sound, and releases the audio device. */
  close(): void {
    this.stop();
    this.context?.close().catch(ignore);
  }

  private async loadFile(name: string, url: string): Promise<void> {
    // Unlike a live context, an offline one needs no key or tap first.
    const decoder = new OfflineAudioContext(1, 1, DECODE_SAMPLE_RATE);
    const response = await fetchSound(url);
    this.buffers.set(name, await decoder.decodeAudioData(await response.arrayBuffer()));
  }

  private playCue({ name, rate, volume = 1, restTicks = 0 }: Cue, tick: number): void {
    if (!name || volume === 0) return;
    const last = this.lastCues.get(name);
    // A near trap mustn't go unheard because a far one has just fired.
    if (last && Math.abs(tick - last.tick) < restTicks && volume < 2 * last.volume) return;
    this.lastCues.set(name, { tick, volume });
    this.play(name, rate, volume);
  }

  private keepLooping(name: string, rate: number): void {
    if (this.loop?.name !== name) {
      this.endLoop();
      const source = this.play(name, rate);
      if (!source) return;
      source.loop = true;
      this.loop = { name, source, rate };
    } else if (this.loop.rate !== rate) {
      this.loop.source.playbackRate.value = this.loop.rate = rate;
    }
  }

  private endLoop(): void {
    this.loop?.source.stop();
    this.loop = undefined;
  }
}
