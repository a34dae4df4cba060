import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Level } from '../../../engine/level';
import { isError } from '../../../maze/problem';
import { listMyLevels, myLevels } from '../../storage/my-levels';
import { gameJson, mapSource } from '../../../formats/game-export';
import { contentsOf, contentsOfText } from './draft-pack';
import { Draft } from './draft';
import { paint } from '../map/drawing';
import { moveSide, resize } from '../map/resize';
import { addGhost, ghostsOf } from '../cast/ghost-list';

const LEVEL: Level = {
  version: 1,
  name: 'Two Rooms',
  rules: 'classic',
  energizerSeconds: 5,
  colors: { wall: '#3355ff' },
  ghosts: [{ id: 'red', personality: 'ambusher', speed: 0.9 }],
  behaviours: { atWall: 'turn' },
  noUp: [{ x: 3, y: 1 }],
  map: ['#######', '#P..oG#', '#######'],
};
const OTHER_MAP = ['#######', '#Po..G#', '#######'];
const THIRD_MAP = ['#######', '#P.o.G#', '#######'];

const items = new Map<string, string>();
Object.assign(globalThis, {
  localStorage: {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: items.set.bind(items),
  },
});
beforeEach(() => items.clear());

const draftOf = (level: Level, id?: string) => new Draft(contentsOf(level), id);
const draftOfText = (text: string, name: string) => new Draft(contentsOfText(text, name)).save();
const errorsOf = (draft: Draft) => draft.reading.problems.filter(isError).map(({ code }) => code);

test('drafts stored by version 1 still open', () => {
  items.set('gridchomp.levels', readFileSync(join(__dirname, 'fixtures/levels-v1.json'), 'utf8'));
  expect(listMyLevels().map(({ name }) => name)).toEqual(['Untitled', 'Sealed', 'Two Rooms']);
  expect(Draft.open('draft-1-1')!.reading.level).toEqual(LEVEL);
  expect(Draft.open('draft-2-2')!.text).toBe('#####\n#P.?#\n#####');
  const picked = Draft.open('draft-3-3')!;
  expect(picked.imported?.options.width).toBe(5);
  expect([picked.reading.rows[1], errorsOf(picked)]).toEqual(['#P#.#', ['unreachable-dot']]);
});

test('a draft is stored from its first change, and notices being deleted', () => {
  const draft = draftOf(LEVEL);
  expect(Draft.open(draft.id)).toBeNull();
  draft.draw(OTHER_MAP);
  expect(Draft.open(draft.id)!.level).toEqual({ ...LEVEL, map: OTHER_MAP });
  myLevels.update(() => ({}));
  expect([Draft.open(draft.id), draft.catchUp()]).toEqual([null, false]);
});

test('a gesture is one step, and an abandoned one is none', () => {
  const draft = draftOf(LEVEL);
  draft.draw(OTHER_MAP, 'stroke');
  draft.draw(THIRD_MAP, 'stroke');
  draft.draw(OTHER_MAP, 'pinch');
  draft.abandon('pinch');
  expect([draft.level.map, draft.canRedo]).toEqual([THIRD_MAP, false]);
  draft.undo();
  expect([draft.level, draft.canUndo]).toEqual([LEVEL, false]);
});

test('noUp cells leave with the columns that hold them, and come back with them', () => {
  const draft = draftOf(LEVEL);
  draft.type('###\n#.#\n###');
  expect(draft.reading.level?.noUp).toEqual([]);
  draft.draw(OTHER_MAP);
  expect(draft.reading.level).toEqual({ ...LEVEL, map: OTHER_MAP });
});

test('a whole level brings its settings, and takes the name of its file if it has none', () => {
  expect(draftOfText(gameJson(LEVEL), 'file').level).toEqual(LEVEL);
  const nameless = draftOfText(gameJson({ ...LEVEL, name: undefined }), 'file');
  expect([nameless.level, nameless.canUndo]).toEqual([{ ...LEVEL, name: 'file' }, false]);
});

test("a changed setting isn't contradicted by the text that the level came from", () => {
  const draft = draftOf(LEVEL);
  draft.type(gameJson(LEVEL));
  draft.set({ energizerSeconds: undefined });
  expect(draft.text).toBe(mapSource(LEVEL.map));
  expect(draft.level).not.toHaveProperty('energizerSeconds');
});

test('text cut off anywhere is playable, or is kept as typed with an error', () => {
  for (const whole of [mapSource(OTHER_MAP), gameJson(LEVEL)]) {
    for (let length = 0; length <= whole.length; length++) {
      const draft = draftOf(LEVEL, 'draft');
      const text = whole.slice(0, length);
      draft.type(text);
      const reopened = Draft.open(draft.id)!;
      expect(reopened.level).toEqual(draft.level);
      expect(reopened.text).toBe(draft.hasBrokenText ? text : mapSource(draft.level.map));
      expect(errorsOf(reopened)).toEqual(errorsOf(draft));
      expect(errorsOf(draft).length === 0).toBe(draft.reading.level !== null);
    }
  }
});

test("another tab's work is taken over, even unfinished text, and can be undone", () => {
  const here = draftOf(LEVEL);
  here.draw(OTHER_MAP);
  Draft.open(here.id)!.type('[');
  here.catchUp();
  here.catchUp();
  expect(here.text).toBe('[');
  here.undo();
  expect(here.reading.level?.map).toEqual(OTHER_MAP);
});

test('any edits keep the other settings, are stored, and can all be undone and redone', () => {
  const side = fc.integer({ min: 3, max: 9 });
  const cell = fc.record({ x: fc.nat(2), y: fc.nat(2) });
  const mirrors = { leftRight: true, topBottom: false };
  const edit = fc.oneof(
    fc
      .tuple(side, side)
      .map((size) => (draft: Draft) => draft.draw(resize(draft.level.map, ...size))),
    fc.tuple(cell, fc.constantFrom(...'#.P')).map(
      ([at, brush]) =>
        (draft: Draft) =>
          draft.draw(paint(draft.level.map, [at], brush, mirrors)),
    ),
    fc.string().map((name) => (draft: Draft) => draft.set({ name })),
    fc
      .string({ unit: fc.constantFrom(..."#.P \n[',") })
      .map((text) => (draft: Draft) => draft.type(text)),
  );
  const property = fc.property(fc.array(edit), (edits) => {
    const draft = draftOf(LEVEL, 'draft');
    for (const change of edits) change(draft);
    draft.dropText();
    draft.draw(resize(draft.level.map, 10, 10));
    // A ghost that was cut off or painted over comes back with its G.
    const floor = draft.level.map.map((row) => row.replace('G', ' '));
    draft.draw(paint(floor, [{ x: 5, y: 1 }], 'G', mirrors));
    const last = draft.level;
    expect(last).toEqual({ ...LEVEL, name: last.name, map: last.map });
    expect(Draft.open(draft.id)!.level).toEqual(last);
    while (draft.canUndo) draft.undo();
    expect(draft.level).toEqual(LEVEL);
    while (draft.canRedo) draft.redo();
    expect(draft.level).toEqual(last);
  });
  fc.assert(property);
});

describe('while the text has a mistake', () => {
  const SLIPS = [
    ['a stray symbol', gameJson(LEVEL).replace('P.', 'P?')],
    ['a misspelt personality', gameJson(LEVEL).replace('ambusher', 'ambushr')],
    ['a missing comma', gameJson(LEVEL).replace(',\n  "map"', '\n  "map"')],
  ];

  test.each(SLIPS)(
    'such as %s, changes in the form outlast a reload and the mending',
    (_, text) => {
      const changes = { name: 'Mine', rules: 'hunt', ghosts: [{ id: 'pink' }] };
      const { id } = draftOfText(text, 'file');
      Draft.open(id)!.set(changes);
      const draft = Draft.open(id)!;
      expect(draft.reading.level).toBeNull();
      draft.type(gameJson(LEVEL));
      expect(draft.reading.level).toEqual({ ...LEVEL, ...changes });
      draft.type(gameJson({ ...LEVEL, name: 'Retyped' }));
      expect(draft.level).toEqual({ ...LEVEL, ...changes, name: 'Retyped' });
    },
  );

  test.each(SLIPS)(
    'such as %s, drawing asks first, and dropping the text can be undone',
    (_, text) => {
      const draft = draftOfText(text, 'file');
      draft.onTextInTheWay = jest.fn();
      draft.draw(OTHER_MAP);
      expect([draft.text, draft.canUndo]).toEqual([text, false]);
      expect(draft.onTextInTheWay).toHaveBeenCalledTimes(1);
      draft.dropText();
      draft.undo();
      expect(draft.text).toBe(text);
    },
  );

  describe('that hides its settings from the form', () => {
    const TYPED: Level = {
      ...LEVEL,
      colors: { wall: '#3355ff', dot: 'gold' },
      ghosts: [{ id: 'pink', speed: 0.9 }, { id: 'bat' }],
      behaviours: { atWall: 'turn', quirks: ['reversals'] },
    };
    const [pink, bat] = TYPED.ghosts!;
    const broken = gameJson(TYPED).replace(',\n  "map"', '\n  "map"');

    test.each<[string, (shown: Level) => Partial<Level>, Partial<Level>]>([
      ['a colour', () => ({ colors: { wall: 'red' } }), { colors: { wall: 'red', dot: 'gold' } }],
      [
        "a ghost's colour",
        (shown) => ({ ghosts: ghostsOf(shown).with(1, { id: 'pink', color: 'red' }) }),
        { ghosts: [{ ...pink, color: 'red' }, bat] },
      ],
      [
        'a quirk',
        () => ({ behaviours: { quirks: ['plan-ahead'] } }),
        { behaviours: { atWall: 'turn', quirks: ['reversals', 'plan-ahead'] } },
      ],
      [
        'a noUp cell',
        () => ({ noUp: [{ x: 1, y: 1 }] }),
        { noUp: [...TYPED.noUp!, { x: 1, y: 1 }] },
      ],
    ])('%s that is picked joins those of the mended text', (_, pick, expected) => {
      const { id, level } = draftOfText(broken, 'file');
      Draft.open(id)!.set(pick(level));
      const draft = Draft.open(id)!;
      draft.type(gameJson(TYPED));
      expect(draft.reading.level).toEqual({ ...TYPED, ...expected });
    });

    test('a ghost that is added joins those of the text', () => {
      const draft = draftOfText(broken, 'file');
      draft.set({ ghosts: addGhost(draft.level) });
      draft.type(gameJson(TYPED));
      expect(draft.level.ghosts).toMatchObject([pink, bat, { id: 'yellow' }]);
    });

    test('a colour that is picked and put back erases no other', () => {
      const draft = draftOfText(broken, 'file');
      draft.set({ colors: { background: 'red' } });
      draft.set({ colors: undefined });
      draft.type(gameJson(TYPED));
      expect(draft.level).toEqual(TYPED);
    });

    test('a picked colour gives way to one that is typed after the mending', () => {
      const draft = draftOfText(broken, 'file');
      draft.set({ colors: { dot: 'red' } });
      for (const dot of ['gold', 'gol', 'tan']) draft.type(gameJson(TYPED).replace('gold', dot));
      expect(draft.level).toEqual({ ...TYPED, colors: { ...TYPED.colors, dot: 'tan' } });
    });

    test("a colour joins those of a pack's first maze", () => {
      const text = gameJson({ levels: [TYPED, LEVEL] });
      const draft = draftOfText(text.replace(',', ''), 'file');
      draft.set({ colors: { background: 'red' } });
      draft.type(text);
      expect(draft.level.colors).toEqual({ ...TYPED.colors, background: 'red' });
    });
  });

  test('ghosts that are changed and removed in the form keep their order', () => {
    const level = { ...LEVEL, ghosts: [{ id: 'red' }, { id: 'pink' }, { id: 'red', speed: 2 }] };
    const draft = draftOfText(gameJson(level).replace('P.', 'P?'), 'file');
    const ghosts = [{ id: 'blue' }, { id: 'red', speed: 2 }];
    draft.set({ ghosts });
    draft.type(gameJson(level));
    expect(draft.level.ghosts).toEqual(ghosts);
  });

  test('that the picture shows too, drawing just goes ahead', () => {
    const draft = draftOf(LEVEL);
    draft.type(mapSource(['#######', '#P.#.G#', '#######']));
    draft.draw(OTHER_MAP);
    expect(draft.reading.level).toEqual({ ...LEVEL, map: OTHER_MAP });
  });
});

test('a level that names no rule set is given the one that the editor shows', () => {
  expect(draftOf({ map: OTHER_MAP }).reading.level?.rules).toBe('classic');
});

test('noUp cells move with the drawing when it grows at the left or the top', () => {
  const draft = draftOf(LEVEL);
  draft.draw(moveSide(LEVEL.map, 'left', 1), null, ({ x, y }) => ({ x: x + 1, y }));
  expect([draft.level.map[1], draft.level.noUp]).toEqual(['##P..oG#', [{ x: 4, y: 1 }]]);
});
