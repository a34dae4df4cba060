import { ALONE, type DrawnGame, hall, play, statue } from '../dev/testing/drawn-game';
import { RECIPES } from '../dev/synth/recipes';
import { cueFor, sirenRate } from './sound-cues';

function cuesIn(game: DrawnGame, ticks = 120) {
  return Array.from({ length: ticks }, () => {
    const events = game.tick();
    return events.map((event) => cueFor(event, events, game));
  })
    .flat()
    .filter(({ name }) => name);
}

const GHOST = { ghosts: [{ id: 'red' }] };
const BOSS = { ghosts: [{ id: 'red', bites: 2 }] };

test.each([
  [{ take: 'optional' }, '#xP.#', {}, 'thing', ''],
  [{ take: 'optional', effect: 'freeze' }, '#xP.#', {}, 'freeze', ''],
  [{ take: 'optional', effect: 'time' }, '#xP.#', {}, 'time-added', ''],
  [{ take: 'optional', effect: 'life' }, '#xP.#', {}, 'extra-life', ''],
  [{ effect: 'fast' }, '#xP.#', {}, 'fast', ''],
  [{ effect: 'hide' }, '#xP.#', {}, 'hide', ''],
  [{ effect: 'frighten' }, '#xP.#', {}, 'frighten', ''],
  [{ deadly: 'pacman' }, '#xP.#', {}, 'trapped', 'life-lost'],
  [{ deadly: 'ghosts' }, '#P .xG#', { ...GHOST, goal: 'ghosts' }, 'ghost-eaten', 'level-cleared'],
  [{ deadly: 'ghosts' }, '#P .             xG#', BOSS, 'ghost-bitten', ''],
  [{ exit: true }, '#xP#', { goal: 'exit' }, 'level-cleared', ''],
])('the tile %j has a stock sound, which its own replaces', (tile, row, settings, stock, then) => {
  const heard = (x: object) =>
    cuesIn(play(hall(row), { ...ALONE, ...settings, legend: { x } }), 60).map(({ name }) => name);
  expect(RECIPES).toHaveProperty(stock);
  expect(heard(tile)).toEqual([stock, then].filter(Boolean));
  expect(heard({ ...tile, sound: 'key' })).toEqual(['key', then].filter(Boolean));
});

test('each kind of trap is as loud as its nearest cell is near, and silent from afar', () => {
  const trap = { deadly: 'ghosts', pulse: [1, 1] } as const;
  const game = play(hall('#Px    y    z.x#'), { ...ALONE, legend: { x: trap, y: trap, z: trap } });
  expect(cuesIn(game).map(({ name, volume }) => `${name} ${volume?.toFixed(1)}`)).toEqual([
    'traps-fired 0.9',
    'traps-fired 0.3',
    'traps-fired 0.0',
  ]);
});

test('the siren rises with any goal that can be counted, and is steady on the way to an exit', () => {
  const rates = (row: string, settings: object) => {
    const legend = { E: { exit: true }, $: { take: 'needed' } } as const;
    const game = play(hall(row), { ghosts: [statue('red')], legend, ...settings });
    return [sirenRate(game), sirenRate(game.run(60))];
  };
  expect(rates('#PE G#', { goal: 'exit' })).toEqual([1, 1]);
  expect(rates('#$P$ G#', {})).toEqual([1, 1.45]);
  expect(rates('#P G#', { goal: 'survive', timeLimit: 2 })).toEqual([1, 1.45]);
});
