import { ACTIONS, KeyBindings } from './bindings';

const QWERTY = 'qwertyuiopasdfghjkl;zxcvbnm,./';
/** The three rows of letters, key for key. */
const LAYOUTS = {
  QWERTY,
  AZERTY: 'azertyuiopqsdfghjklmwxcvbn,;:!',
  Dvorak: "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
  Colemak: 'qwfpgjluy;arstdhneiozxcvbkm,./',
  Workman: 'qdrwbjfup;ashtgyneoizxmcvkl,./',
  Russian: 'йцукенгшщзфывапролджячсмитьбю.',
};

function keyboardOf(layout: string) {
  const keys = new KeyBindings();
  const presses = [...layout].map((key, at) => ({ code: `Key${QWERTY[at].toUpperCase()}`, key }));
  presses.forEach((press) => keys.learn(press));
  return { keys, presses };
}

test.each(Object.entries(LAYOUTS))(
  'on %s each action has the key that its hint names',
  (_, rows) => {
    const { keys, presses } = keyboardOf(rows);
    // A Russian keyboard has the Latin letters on its caps too.
    const caps = (rows === LAYOUTS.Russian ? QWERTY : rows).toUpperCase();
    const pressed = ACTIONS.map((action) => presses[caps.indexOf(keys.labelOf(action))]);
    expect(pressed.map((press) => keys.actionOf(press))).toEqual(ACTIONS);
    expect(pressed.slice(0, 4).map(({ code }) => code)).toEqual(['KeyW', 'KeyA', 'KeyS', 'KeyD']);
  },
);

test("Colemak's R rewinds again once it no longer steers", () => {
  const { keys } = keyboardOf(LAYOUTS.Colemak);
  expect(keys.labelOf('rewind')).toBe('Z');
  keys.changed = { down: null };
  expect(keys.labelOf('rewind')).toBe('R');
  expect(keys.actionOf({ code: 'KeyS', key: 'r' })).toBe('rewind');
});

test.each(Object.entries(LAYOUTS))(
  'on %s retry is on the same key, away from steering',
  (_, rows) => {
    const { keys, presses } = keyboardOf(rows);
    const retrying = presses.filter((press) => keys.actionOf(press) === 'retry');
    expect(retrying.map(({ code }) => code)).toEqual(['KeyT']);
  },
);

test('retry has no key where the player had already given T a job', () => {
  const { keys } = keyboardOf(QWERTY);
  keys.changed = { up: { code: 'KeyT', label: 'T' } };
  expect([keys.actionOf({ code: 'KeyT', key: 't' }), keys.labelOf('retry')]).toEqual(['up', '–']);
  keys.changed = { ...keys.changed, retry: { code: 'KeyO', label: 'O' } };
  expect([keys.actionOf({ code: 'KeyO', key: 'o' }), keys.labelOf('retry')]).toEqual([
    'retry',
    'O',
  ]);
});
