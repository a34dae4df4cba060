/** @jest-environment jsdom */
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { castMember } from '../../../engine/ghost-roles';
import { levelsOf } from '../../../engine/inherit';
import type { Level } from '../../../engine/level';
import type { Pack } from '../../../engine/pack';
import { gameJson, mapSource } from '../../../formats/game-export';
import { isError } from '../../../maze/problem';
import { tidyRows } from '../../../maze/rows';
import { listMyMazes } from '../../storage/my-levels';
import { storageKey } from '../../storage/storage-key';
import { withoutMember } from '../cast/cast-edits';
import { mirror } from '../map/drawing';
import { resize } from '../map/resize';
import { backupText } from '../../backup/format';
import { restoreBackup } from '../../backup/restore';
import { Draft, readDraft } from './draft';
import { playedLevel } from './draft-level';
import { contentsOf, contentsOfText, gameOf } from './draft-pack';
import { withEntries, withoutTile, withSymbol } from './legend-edits';
import { legendTextOf } from './legend-text';

const SHARED = {
  cast: { tom: { name: 'Old Tom', asleep: 2 } },
  legend: { T: { ghost: 'tom' }, E: { exit: true }, x: { deadly: 'all', pulse: [1, 2] } },
  colors: { wall: 'teal' },
} as const;
const MAP = ['#########', '#P..x..E#', '#.#####.#', '#.....T.#', '#########'];
const HEIST: Level = { version: 1, goal: 'exit', map: MAP };
const LONE: Level = { ...HEIST, rules: 'classic', ...SHARED };
const NIGHT: Pack = {
  version: 1,
  title: 'Night',
  rules: 'classic',
  ...SHARED,
  levels: [HEIST, HEIST],
};
const HALL: Level = { map: ['#####', '#P..#', '#####'] };

const draftOf = (game: Level | Pack) => new Draft(contentsOf(game)).save();

/** What each cell of a level is, whatever its symbol and its ghost's id. */
const meanings = (level: Level) =>
  [...level.map.join('')].map((symbol) => {
    const row = level.legend?.[symbol];
    return row?.ghost ? { member: castMember(row.ghost, level) } : (row ?? symbol);
  });

beforeEach(() => localStorage.clear());

test.each([LONE, NIGHT])('a game with a legend is opened, stored and backed up whole', (game) => {
  const { id } = new Draft(contentsOfText(gameJson(game), 'file')).save();
  const backup = backupText();
  localStorage.clear();
  restoreBackup(backup);
  expect(levelsOf(readDraft(id).pack!)[0]).toMatchObject({ ...HEIST, ...SHARED });
  expect(listMyMazes()[0].level).toMatchObject(SHARED);
});

test("a lone level's legend, cast and colours go to its pack, and come back to it", () => {
  const draft = draftOf(LONE);
  draft.add(contentsOf(HALL).levels);
  expect(draft.contents.pack).toEqual({ rules: 'classic', ...SHARED });
  expect([draft.played, gameOf(draft.contents).levels[0]]).toMatchObject([SHARED, HEIST]);
  draft.remove();
  expect([draft.contents.pack, draft.level]).toEqual([undefined, LONE]);
  draft.duplicate();
  expect(readDraft(draft.id).pack).toEqual({ ...NIGHT, title: undefined });
});

test.each([LONE, NIGHT])('a bare map is typed, resized and mirrored in own symbols', (game) => {
  const draft = draftOf(game);
  const dotless = MAP.map((row) => row.replaceAll('.', ' '));
  draft.type(mapSource(dotless));
  expect([draft.hasBrokenText, draft.reading.level?.map]).toEqual([false, dotless]);
  const { legend } = draft.played;
  draft.draw(mirror(resize(dotless, 16, 5, legend), 'leftRight', legend));
  expect(Draft.open(draft.id)!.level.map.slice(1, 4)).toEqual([
    '#P  x  EE  x   #',
    '# #####  ##### #',
    '#     T        #',
  ]);
});

test('mazes that are added keep the meaning of every cell, and so do those that were there', () => {
  const tile = fc.constantFrom({ exit: true }, { take: 'optional' }, {}, { ghost: 'tom' });
  const anyLevel = fc
    .record({
      legend: fc.dictionary(fc.constantFrom(...'xyTa<1'), tile, { noNullPrototype: true }),
      bites: fc.integer({ min: 1, max: 2 }),
    })
    .map(({ legend, bites }) => {
      const row = `#P.a<11${Object.keys(legend).join('')}#`;
      const wall = '#'.repeat(row.length);
      return { legend, cast: { tom: { bites } }, map: [wall, row, wall] } as Level;
    });
  const property = fc.property(fc.array(anyLevel, { minLength: 2, maxLength: 4 }), (levels) => {
    localStorage.clear();
    const draft = draftOf(levels[0]);
    for (const level of levels.slice(1)) draft.add(contentsOf(level).levels);
    const game = gameOf(Draft.open(draft.id)!.contents);
    expect(levelsOf(game).map(meanings)).toEqual(levels.map(meanings));
    while (draft.canUndo) draft.undo();
    expect(meanings(draft.played)).toEqual(meanings(levels[0]));
  });
  fc.assert(property);
});

test("another pack's mazes share the tiles that are the same, and get new names for the rest", () => {
  const draft = draftOf(NIGHT);
  const legend = { ...SHARED.legend, x: { name: 'Cheese', take: 'needed' } } as const;
  draft.add(contentsOf({ ...NIGHT, legend, cast: { tom: { bites: 3 } } }).levels);
  expect(draft.contents.pack).toMatchObject({
    legend: { ...SHARED.legend, H: legend.x, t: { ghost: 'tom-2' } },
    cast: { ...SHARED.cast, 'tom-2': { bites: 3 } },
  });
  expect(Object.keys(draft.played.legend!)).toHaveLength(5);
});

test("a tab stays on its maze when another tab changes the pack's legend", () => {
  const here = draftOf(NIGHT);
  here.select(1);
  const legend = { ...SHARED.legend, $: { take: 'optional' } } as const;
  Draft.open(here.id)!.setPack({ legend });
  here.catchUp();
  expect([here.index, here.played.legend]).toEqual([1, legend]);
});

test.each([
  ['a wrong value', '"deadly":"all"', '"deadly":"some"'],
  ['a wrong key', '"x":', '"xx":'],
])('a stored legend with %s loses no cell', (_, right, wrong) => {
  const { id } = draftOf(NIGHT);
  const key = storageKey('levels');
  localStorage.setItem(key, localStorage.getItem(key)!.replace(right, wrong));
  expect(Draft.open(Draft.open(id)!.save().id)!.text).toBe(mapSource(MAP));
});

test.each([
  ['stored', (text: string) => localStorage.setItem(storageKey('levels'), text), 'levels-v3'],
  ['backed up', restoreBackup, 'backup-v3'],
])('drafts %s by version 3 still open, with their unfinished legend', (_, load, name) => {
  load(readFileSync(join(__dirname, `fixtures/${name}.json`), 'utf8'));
  expect(readDraft('draft-1-1').pack!.levels).toEqual([LONE]);
  const night = Draft.open('draft-2-2')!;
  night.select(1);
  expect(night.reading.problems[0]).toMatchObject({ code: 'bad-setting', line: 1 });
  night.typeLegend(legendTextOf(night.version)!.replace('"al"', '"all"'));
  expect(readDraft(night.id).pack).toEqual(NIGHT);
});

describe("the legend's text", () => {
  const retype = (draft: Draft, from: string, to: string) =>
    draft.typeLegend(legendTextOf(draft.version)!.replace(from, to));

  test('is there only for a maze that has a legend or a cast', () => {
    expect(legendTextOf(draftOf(HALL).version)).toBeUndefined();
    expect(legendTextOf(draftOf(NIGHT).version)).toContain("x: { deadly: 'all', pulse: [1, 2] },");
  });

  test('changes the pack, in the history that the drawing has', () => {
    const draft = draftOf(NIGHT);
    retype(draft, 'asleep: 2', 'asleep: 4');
    expect(readDraft(draft.id).pack!.cast!.tom.asleep).toBe(4);
    draft.undo();
    expect(readDraft(draft.id).pack).toEqual(NIGHT);
  });

  test.each([
    ["deadly: 'all', ", '', 'bad-combination', 5],
    ["ghost: 'tom'", "ghost: 'tim'", 'unknown-ghost', 3],
    ['exit: true', 'exit true', 'bad-source', 4],
    ['E: {', 'x: {', 'duplicate-key', 5],
    ['E: { exit: true },', '', 'unknown-symbol', undefined],
  ])('with %j made %j is kept as typed, and changes nothing', (from, to, code, line) => {
    const { id } = draftOf(NIGHT);
    const text = legendTextOf(Draft.open(id)!.version)!.replace(from, to);
    Draft.open(id)!.typeLegend(text);
    const draft = Draft.open(id)!;
    expect([legendTextOf(draft.version), gameOf(draft.contents)]).toEqual([text, NIGHT]);
    const { level, problems } = draft.reading;
    expect([level, problems[0].code, problems[0].line]).toEqual([null, code, line]);
  });

  test('keeps what the forms did while it had a mistake', () => {
    const draft = draftOf(NIGHT);
    retype(draft, 'asleep: 2', 'asleep: ');
    draft.apply(withEntries(draft.contents, 0, { legend: { $: { take: 'needed' } } }));
    retype(draft, 'asleep: ', 'asleep: 5');
    expect(legendTextOf(draft.version)).toMatch(/\$: { take: 'needed' }[^]*asleep: 5/);
  });

  test('takes the cells along when a key is retyped', () => {
    const draft = draftOf(NIGHT);
    retype(draft, 'x: {', ': {');
    retype(draft, ' : {', ' y: {');
    expect(readDraft(draft.id).pack!.levels.map(({ map }) => map[1])).toEqual([
      '#P..y..E#',
      '#P..y..E#',
    ]);
  });
});

test("a tile's symbol changes, or its cells go, in each maze but one that has its own tile of that symbol", () => {
  const own: Level = { ...HEIST, legend: { x: { take: 'optional' } } };
  const draft = draftOf({ ...NIGHT, levels: [HEIST, own, HEIST] });
  const rows = () => readDraft(draft.id).pack!.levels.map(({ map }) => map[1][4]);
  draft.repaint((contents) => withSymbol(contents, 0, 'x', '^'));
  expect(rows()).toEqual([...'^x^']);
  draft.repaint((contents) => withoutTile(contents, 0, '^'));
  expect(rows()).toEqual([...' x ']);
  draft.undo();
  draft.undo();
  expect(gameOf(draft.contents).legend).toEqual(SHARED.legend);
});

test('a symbol that was typed before its tile was added is read once the tile is there', () => {
  const draft = draftOf(HALL);
  draft.type('#####\n#P.$#\n#####');
  draft.apply(withEntries(draft.contents, 0, { legend: { $: { take: 'needed' } } }));
  expect(draft.reading.level?.map[1]).toBe('#P.$#');
});

test('after any edits and slips, each map has only symbols that its legend explains, and is stored so', () => {
  const other: Level = { ...HEIST, legend: { x: {}, E: {}, T: { ghost: 'red' } } };
  const texts = [LONE, other, HALL, NIGHT].map(gameJson).concat(mapSource(MAP));
  const lastSymbol = ({ played }: Draft) => Object.keys(played.legend ?? {}).at(-1);
  const edits: ((draft: Draft) => unknown)[] = [
    ...texts.flatMap((text) =>
      [text, text.replace(',', ''), text.replace('P.', 'P?')].map(
        (typed) => (draft: Draft) => draft.type(typed),
      ),
    ),
    ...[LONE, other, NIGHT].map((game) => (draft: Draft) => draft.add(contentsOf(game).levels)),
    ...['', '{', '{ legend: { x: {} } }'].map((text) => (draft: Draft) => draft.typeLegend(text)),
    ...(['remove', 'duplicate', 'dropText', 'undo'] as const).map(
      (name) => (draft: Draft) => draft[name](),
    ),
    (draft) => draft.select((draft.index + 1) % draft.contents.levels.length),
    (draft) => draft.repaint((all) => withoutMember(all, draft.index, 'tom')),
    (draft) => draft.repaint((all) => withoutTile(all, draft.index, lastSymbol(draft) ?? 'x')),
    (draft) => draft.repaint((all) => withSymbol(all, draft.index, lastSymbol(draft) ?? 'x', '|')),
  ];
  const maps = ({ contents }: Draft) => contents.levels.map(({ level }) => level.map);
  const property = fc.property(fc.array(fc.nat(edits.length - 1)), (picks) => {
    localStorage.clear();
    const draft = draftOf(LONE);
    draft.onPackTyped = (typed) => draft.replacePack(typed);
    for (const pick of picks) {
      edits[pick](draft);
      const levels = draft.contents.levels.map(playedLevel);
      expect(levels.flatMap(({ map, legend }) => tidyRows(map, legend).problems)).toEqual([]);
    }
    expect(maps(Draft.open(draft.id)!)).toEqual(maps(draft));
  });
  fc.assert(property, { numRuns: 60 });
});

test.each([
  ['"deadly": "all",', '', '"pulse"'],
  ['"ghost": "tom"', '"ghost": "tim"', '"tim"'],
])(
  "a whole level's text that has %s changed gets an error with its line",
  (right, wrong, place) => {
    const draft = draftOf(HALL);
    const text = JSON.stringify(LONE, null, 2).replace(right, wrong);
    draft.type(text);
    const line = text.split('\n').findIndex((one) => one.includes(place)) + 1;
    expect(draft.reading.problems.filter(isError)).toMatchObject([{ line }]);
  },
);

test('a typo in a bare map is the only error of a maze whose goal needs no dots', () => {
  const draft = draftOf(LONE);
  draft.type(mapSource(MAP.map((row) => row.replaceAll('.', ' ').replace('x', 'Q'))));
  expect(draft.reading.problems.filter(isError)).toMatchObject([{ code: 'unknown-symbol' }]);
});

test("a level that is pasted into a pack adds to the pack's brushes, and hides none", () => {
  const draft = draftOf(NIGHT);
  const pasted: Level = {
    ...HEIST,
    cast: { tom: { bites: 2 } },
    legend: { T: { deadly: 'ghosts' }, x: { ghost: 'tom' }, E: { exit: true } },
  };
  draft.fill(JSON.stringify(pasted));
  expect(meanings(draft.played)).toEqual(meanings(pasted));
  expect(draft.played).toMatchObject(SHARED);
  expect([draft.level.legend, draft.contents.levels.length]).toEqual([undefined, 2]);
  draft.undo();
  expect(gameOf(draft.contents)).toEqual(NIGHT);
});
