/** @jest-environment jsdom */
import { tileOf } from '../maze/tiles';
import { Sound } from './sound';

const NAMES =
  'start dot energizer ghost-eaten fruit extra-life life-lost level-cleared win lose siren ' +
  'teleport key gates-opened mud one-way time-up spotted';
const FILES = Object.fromEntries(NAMES.split(' ').map((name) => [name, name]));

let contexts, sources, output, blocked;

/** A file's URL stands for its bytes and for its decoded buffer too. */
class FakeDecoder {
  async decodeAudioData(bytes) {
    if (!(bytes in FILES)) throw new Error('Unable to decode audio data');
    return bytes;
  }
}

class FakeContext {
  state = 'suspended';
  constructor() {
    contexts.push(this);
  }
  async resume() {
    if (blocked) throw new Error('Not allowed');
    this.state = 'running';
  }
  async suspend() {
    this.state = 'suspended';
  }
  createGain() {
    return (output = { gain: { value: 1 }, connect() {} });
  }
  createBufferSource() {
    const source = {
      playbackRate: { value: 1 },
      connect: (node) => expect(node).toBe(output),
      start: () => sources.push(source),
      stop: () => (source.stopped = true),
    };
    return source;
  }
}

const settle = () => new Promise((resolve) => setTimeout(resolve));
const heard = () => sources.filter((source) => !source.stopped).map((source) => source.buffer);
const game = (changes) => ({
  state: { phase: 'playing', remaining: 200, energizerTicks: 0, tick: 0, ...changes },
  stage: { hooks: {}, maze: { tiles: [...'~>'].map(tileOf), edibles: { length: 200 } } },
  rules: { points: { ghost: 200 } },
});
const DOT = [{ type: 'dot' }];

async function unlocked(files = FILES) {
  const sound = new Sound(files);
  sound.load();
  await settle();
  sound.unlock();
  return sound;
}

beforeEach(() => {
  [contexts, sources, blocked] = [[], [], false];
  navigator.userActivation = { hasBeenActive: true };
  window.AudioContext = FakeContext;
  window.OfflineAudioContext = FakeDecoder;
  window.fetch = async (url) => {
    if (url === 'offline') throw new TypeError('Failed to fetch');
    return { arrayBuffer: async () => url };
  };
});

test('opens one context, and only once the browser allows it', async () => {
  navigator.userActivation.hasBeenActive = false;
  const sound = await unlocked();
  sound.setVolume(0);
  expect(contexts).toHaveLength(0);
  navigator.userActivation.hasBeenActive = true;
  sound.unlock();
  sound.unlock();
  expect(contexts).toHaveLength(1);
  expect(output.gain.value).toBe(0);
  sound.setVolume(0.5);
  expect(output.gain.value).toBe(0.5);
});

test.each([
  [{ type: 'energizer' }, 'dot'],
  [{ type: 'fruit' }, 'fruit'],
  [{ type: 'ghost-eaten' }, 'ghost-eaten'],
  [{ type: 'extra-life' }, 'extra-life'],
  [{ type: 'teleport', ghost: null }, 'teleport'],
  [{ type: 'key' }, 'key'],
  [{ type: 'gates-opened' }, 'gates-opened'],
  [{ type: 'step', cell: 0 }, 'mud'],
  [{ type: 'step', cell: 1 }, 'one-way'],
  [{ type: 'time-up' }, 'time-up'],
  [{ type: 'phase', phase: 'dying' }, 'life-lost'],
  [{ type: 'phase', phase: 'cleared' }, 'level-cleared'],
  [{ type: 'phase', phase: 'won' }, 'win'],
  [{ type: 'phase', phase: 'lost' }, 'lose'],
])('%j plays %s', async (event, name) => {
  (await unlocked()).follow([event], game({ phase: 'ready' }));
  expect(heard()).toEqual([name]);
});

test('ghosts teleport in silence', async () => {
  (await unlocked()).follow([{ type: 'teleport', ghost: 0 }], game({ phase: 'ready' }));
  expect(heard()).toEqual([]);
});

test('a crowd that wakes together, or a fast trap, is heard once in a while', async () => {
  const sound = await unlocked();
  const spotted = { type: 'spotted', ghost: 0, cell: 0 };
  for (let tick = 0; tick < 60; tick += 6) {
    sound.follow([spotted, spotted], game({ phase: 'ready', tick }));
  }
  expect(heard()).toEqual(['spotted', 'spotted']);
});

test('a tune that is put off plays with the first tick', async () => {
  const sound = await unlocked();
  sound.begin(false);
  expect(heard()).toEqual([]);
  sound.follow([], game({ phase: 'ready' }));
  expect(heard()).toEqual(['start']);
});

test('dots alternate between two pitches while the siren rises', async () => {
  const sound = await unlocked();
  sound.follow([], game());
  const before = sources[0].playbackRate.value;
  for (const remaining of [199, 198, 197]) sound.follow(DOT, game({ remaining }));
  const [siren, ...dots] = sources.map((source) => source.playbackRate.value);
  expect(siren).toBeGreaterThan(before);
  expect(dots).toEqual([0.75, 1, 0.75]);
});

test('the siren rises with every dot, fastest at the end, and by most of an octave in all', async () => {
  const sound = await unlocked();
  const rates = Array.from({ length: 200 }, (_, eaten) => {
    sound.follow([], game({ remaining: 200 - eaten }));
    return sources[0].playbackRate.value;
  });
  const rises = rates.slice(1).map((rate, index) => rate - rates[index]);
  expect(Math.min(...rises)).toBeGreaterThan(0);
  expect(Math.max(...rises)).toBe(rises.at(-1));
  expect(rates[199] / rates[0]).toBeCloseTo(1.9, 1);
});

test('each ghost of a chain sounds higher, up to an octave', async () => {
  const sound = await unlocked();
  const chain = [200, 400, 800, 1600, 3200, 6400].map((points) => ({
    type: 'ghost-eaten',
    points,
  }));
  sound.follow(chain, game({ phase: 'ready' }));
  const rates = sources.map((source) => source.playbackRate.value.toFixed(2));
  expect(rates.join(' ')).toBe('1.00 1.19 1.41 1.68 2.00 2.00');
});

test('the energizer replaces the siren while it lasts, and both end with play', async () => {
  const sound = await unlocked();
  const loops = [0, 0, 2, 1, 0].map((energizerTicks) => {
    sound.follow([], game({ energizerTicks }));
    return heard().join();
  });
  expect(loops).toEqual(['siren', 'siren', 'energizer', 'energizer', 'siren']);
  expect(sources.map((source) => source.loop)).toEqual([true, true, true]);
  sound.follow([], game({ phase: 'dying' }));
  expect(heard()).toEqual([]);
});

test.each([
  ['ready', ['start']],
  ['playing', ['siren']],
])('files that arrive in the %s phase play %j', async (phase, expected) => {
  const sound = new Sound(FILES);
  sound.load();
  sound.unlock();
  sound.begin();
  await settle();
  sound.follow([], game({ phase }));
  sound.follow([], game({ phase }));
  expect(heard()).toEqual(expected);
});

test('a pause holds sounds in place, and a key does not end it', async () => {
  const sound = await unlocked();
  sound.begin();
  sound.setPaused(true);
  sound.unlock();
  expect(contexts[0].state).toBe('suspended');
  sound.setPaused(false);
  expect([contexts[0].state, heard()]).toEqual(['running', ['start']]);
});

test('a restart from pause plays only the tune, and stop silences it', async () => {
  const sound = await unlocked();
  sound.follow(DOT, game());
  sound.setPaused(true);
  sound.begin();
  expect(heard()).toEqual(['start']);
  sound.stop();
  expect(heard()).toEqual([]);
});

test('sounds do not pile up while the browser blocks them', async () => {
  blocked = true;
  const sound = await unlocked();
  sound.follow(DOT, game());
  blocked = false;
  sound.unlock();
  sound.follow([], game());
  expect(heard()).toEqual(['siren']);
});

test('missing, unreachable and broken files leave the others playing', async () => {
  const sound = await unlocked({ dot: 'dot', start: 'offline', siren: 'an error page' });
  sound.begin();
  sound.follow([{ type: 'fruit' }, ...DOT], game());
  expect(heard()).toEqual(['dot']);
});

test('without Web Audio the game plays on in silence', async () => {
  delete window.AudioContext;
  delete window.OfflineAudioContext;
  const sound = await unlocked();
  sound.setVolume(1);
  sound.begin();
  sound.follow(DOT, game());
  sound.setPaused(true);
  sound.stop();
  expect(sources).toEqual([]);
});
