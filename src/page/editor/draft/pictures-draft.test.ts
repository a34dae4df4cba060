/** @jest-environment jsdom */
import fc from 'fast-check';
import { range } from 'lodash-es';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ghostPicture } from '../../../engine/art';
import { withCast } from '../../../engine/ghost-roles';
import { levelsOf } from '../../../engine/inherit';
import type { Level } from '../../../engine/level';
import type { Pack } from '../../../engine/pack';
import { gameJson } from '../../../formats/game-export';
import { PIXEL_KEYS } from '../../../formats/schema/pictures';
import type { Picture, PixelColors } from '../../../maze/picture';
import { storageKey } from '../../storage/storage-key';
import { type Place, withHome, withoutPicture, withPicture } from '../look/picture-edits';
import { copiedPiece, readPiece, upToDate } from '../map/pieces';
import { backupText } from '../../backup/format';
import { restoreBackup } from '../../backup/restore';
import { Draft, readDraft } from './draft';
import { contentsOf, contentsOfText, gameOf } from './draft-pack';
import { legendTextOf } from './legend-text';
import { inColors } from './pixels';

const LOOK = {
  walls: 'hedge',
  palette: { g: 'grey', p: 'pink' },
  art: { dot: '🧀', pacman: ['gpg', 'ggg', 'g.g'] },
  legend: { x: { take: 'optional', art: ['pp'] } },
} as const;
const HALL: Level = { version: 1, ghosts: [], map: ['#####', '#P..#', '#####'] };
const LONE: Level = { ...HALL, rules: 'classic', ...LOOK };
const STORY = { title: 'Night', blurb: 'Take it.', ending: 'Home.', interludes: true };
const NIGHT: Pack = { version: 1, rules: 'classic', ...STORY, ...LOOK, levels: [HALL, HALL] };
const HERO: Place = ['art', 'pacman'];

const draftOf = (game: Level | Pack) => new Draft(contentsOf(game)).save();
const draw = (draft: Draft, place: Place, picture: Picture, palette?: PixelColors) =>
  draft.apply(withPicture(draft.contents, draft.index, place, { picture, palette }));
const retype = (draft: Draft, from: string, to: string) =>
  draft.typeLegend(legendTextOf(draft.version)!.replace(from, to));

/** The colours of the eater, and of what stands on each cell. */
const looks = (level: Level) =>
  [...level.map.join('')].map((symbol) => {
    const { ghost, art } = level.legend?.[symbol] ?? {};
    const own = ghost ? ghostPicture(withCast(ghost, level), level) : art;
    return inColors(symbol === 'P' ? level.art?.pacman : own, level.palette);
  });

beforeEach(() => localStorage.clear());

test('a look and a story are opened, stored, backed up and seen by a second tab', () => {
  const here = new Draft(contentsOfText(gameJson(NIGHT), 'file')).save();
  const backup = backupText();
  localStorage.clear();
  restoreBackup(backup);
  expect(readDraft(here.id).pack).toEqual(NIGHT);
  here.select(1);
  Draft.open(here.id)!.setPack({ walls: 'brick' });
  here.catchUp();
  expect([here.index, here.played.walls]).toEqual([1, 'brick']);
});

test.each([
  ['stored', (text: string) => localStorage.setItem(storageKey('levels'), text), 'levels'],
  ['backed up', restoreBackup, 'backup'],
])('pictures %s by version 3 still open, with their unfinished text', (_, load, name) => {
  load(readFileSync(join(__dirname, `fixtures/${name}-v3-pictures.json`), 'utf8'));
  expect(readDraft('draft-1-1').pack!.levels).toEqual([LONE]);
  const night = Draft.open('draft-2-2')!;
  expect(night.reading.problems[0]).toMatchObject({ code: 'ragged-picture', line: 1 });
  retype(night, '"gg"', '"ggg"');
  expect(readDraft(night.id).pack).toEqual(NIGHT);
});

test("a lone level's look goes to its pack, and comes back unless the pack has a story", () => {
  const draft = draftOf(LONE);
  draft.duplicate();
  expect(draft.contents.pack).toEqual({ rules: 'classic', ...LOOK });
  draft.remove();
  expect([draft.contents.pack, draft.level]).toEqual([undefined, LONE]);
  draft.setPack({ ending: 'Home.' });
  draft.duplicate();
  draft.remove();
  expect(draft.contents.pack).toEqual({ rules: 'classic', ending: 'Home.', ...LOOK });
});

test('a maze whose text has a mistake takes the look out of its pack', () => {
  const draft = draftOf({ rules: 'classic', ...LOOK, levels: [HALL, HALL] });
  const text = gameJson({ ...HALL, name: 'Hall' });
  draft.type(text.replace(',', ''));
  draft.select(1);
  draft.remove();
  draw(draft, HERO, ['gg', 'gg'], LOOK.palette);
  draft.type(text);
  expect(draft.reading.level).toMatchObject({ ...LOOK, art: { pacman: ['gg', 'gg'] } });
});

describe('pictures from another game keep their colours, and so do those that were there', () => {
  const rows = fc.array(fc.stringMatching(/^[ab.]{2}$/), { minLength: 1, maxLength: 2 });
  const color = fc.constantFrom('red', 'blue', 'gold');
  const anyLevel = fc
    .tuple(rows, rows, rows, color, color, fc.boolean(), fc.constantFrom('brick', 'solid'))
    .map(([pacman, tile, tom, a, b, isInCast, walls]): Level => ({
      walls,
      palette: { a, b },
      art: isInCast ? { pacman } : { pacman, 'ghost-tom': tom },
      cast: { tom: isInCast ? { art: tom } : {} },
      legend: { x: { take: 'optional', art: tile }, T: { ghost: 'tom' } },
      map: ['######', '#P.xT#', '######'],
    }));

  test.each([
    ['added', (draft: Draft, level: Level) => draft.add(contentsOf(level).levels)],
    [
      'pasted over a maze',
      (draft: Draft, level: Level) =>
        draft.add(contentsOf(HALL).levels) && draft.fill(gameJson(level)),
    ],
  ])('in mazes that are %s', (_, add) => {
    const property = fc.property(fc.array(anyLevel, { minLength: 2, maxLength: 3 }), (levels) => {
      localStorage.clear();
      const draft = draftOf(levels[0]);
      for (const level of levels.slice(1)) add(draft, level);
      const played = levelsOf(readDraft(draft.id).pack!);
      expect(played.map(looks)).toEqual(levels.map(looks));
      expect(played.map(({ walls }) => walls)).toEqual(levels.map(({ walls }) => walls));
    });
    fc.assert(property, { numRuns: 30 });
  });

  describe.each([
    ['added', (draft: Draft, text: string) => draft.add(contentsOfText(text, 'Guest').levels, 1)],
    ['pasted over a maze', (draft: Draft, text: string) => (draft.select(1), draft.fill(text))],
  ])('in a maze that is %s with a mistake, and mended on another day', (_, add) => {
    const text = gameJson({ ...HALL, palette: { g: 'green' }, art: { dot: ['gg', 'g.'] } });

    test.each([text.replace(',', ''), text.replace('{', '{ "wals": "brick",')])(
      '(%#)',
      (broken) => {
        const first = draftOf(NIGHT);
        add(first, broken);
        const draft = Draft.open(first.id)!;
        draft.select(1);
        draft.type(`${broken} `);
        draft.type(text);
        const { art, palette } = levelsOf(readDraft(draft.id).pack!)[1];
        expect(inColors(art!.pacman, palette)).toEqual(inColors(LOOK.art.pacman, LOOK.palette));
        expect(inColors(art!.dot, palette)).toEqual(['green green ', 'green . ']);
        // From now on, a palette that is typed for this maze recolours the pack's pictures.
        draft.type(text);
        expect(draft.played.palette!.g).toBe('green');
      },
    );
  });

  test('in a maze with a ragged picture that is pasted over another', () => {
    const draft = draftOf(NIGHT);
    draft.fill(gameJson({ ...HALL, palette: { g: 'green' }, art: { dot: ['gg', 'g'] } }));
    expect(looks(draft.played)[6]).toEqual(looks(LONE)[6]);
    expect(inColors(draft.played.art!.dot, draft.played.palette)).toEqual([
      'green green ',
      'green ',
    ]);
  });

  test('in an area that is pasted, which adds nothing the second time', () => {
    const property = fc.property(anyLevel, anyLevel, (from, to) => {
      localStorage.clear();
      const piece = readPiece('xT', JSON.stringify(copiedPiece(draftOf(from), ['xT'])))!;
      const draft = draftOf(to);
      const map = draft.adopt(upToDate(piece, draft), null)!;
      expect(looks({ ...draft.played, map })).toEqual(looks({ ...from, map: ['xT'] }));
      expect(looks(draft.played)).toEqual(looks(to));
      const { contents } = draft;
      draft.adopt(upToDate(copiedPiece(draft, map), draft), null);
      expect(draft.contents).toBe(contents);
    });
    fc.assert(property, { numRuns: 30 });
  });
});

test('a colour gets a key when it is first used, and loses it with its last pixel', () => {
  const draft = draftOf({ ...NIGHT, palette: { ...LOOK.palette, z: 'tan' } });
  draw(draft, HERO, ['gq'], { g: 'green', q: 'pink' });
  expect(draft.contents.pack).toMatchObject({ art: { pacman: ['Gp'] } });
  expect(draft.played.palette).toEqual({ G: 'green', p: 'pink', z: 'tan' });
  draft.apply(withoutPicture(draft.contents, 0, HERO));
  expect(draft.played.palette).toEqual({ p: 'pink', z: 'tan' });
});

test("a maze's own picture takes its colours along when it becomes the pack's", () => {
  const draft = draftOf(NIGHT);
  draft.apply(withHome(draft.contents, 0, 'pacman', 'maze'));
  draw(draft, HERO, ['r'], { r: 'red' });
  const heroes = () => levelsOf(readDraft(draft.id).pack!).map((level) => looks(level)[6]);
  expect(heroes()).toEqual([['red '], looks(LONE)[6]]);
  draft.apply(withHome(draft.contents, 0, 'pacman', 'pack'));
  expect(heroes()).toEqual([['red '], ['red ']]);
  expect(gameOf(draft.contents).levels).toEqual([HALL, HALL]);
});

test('a 37th colour and a 65th picture are refused, and nothing changes', () => {
  const palette = Object.fromEntries(range(36).map((at) => [PIXEL_KEYS[at], `#0000${at + 10}`]));
  const art = Object.fromEntries(range(64).map((at) => [`ghost-g${at}`, '🐈']));
  const draft = draftOf({ ...HALL, palette, art });
  const refusals = (draft.onRefusal = jest.fn());
  draw(draft, ['art', 'ghost-g0'], ['r'], { r: 'red' });
  draw(draft, HERO, '🐁');
  expect(refusals.mock.calls.join('\n')).toMatch(/room for 36 colours.*\n.*room for 64 pictures/);
  expect(draft.canUndo).toBe(false);
});

describe('the text of the pictures', () => {
  test.each([
    ["'ggg'", "'gggg'", 'ragged-picture'],
    ["'g.g'", "'gQg'", 'unknown-pixel'],
  ])('with %s made %s names that line, and changes nothing', (from, to, code) => {
    const draft = draftOf(NIGHT);
    retype(draft, from, to);
    const lines = legendTextOf(draft.version)!.split('\n');
    const line = lines.findIndex((one) => one.includes(to)) + 1;
    expect(draft.reading.problems[0]).toMatchObject({ code, line });
    expect(gameOf(draft.contents)).toEqual(NIGHT);
  });

  test('keeps both what was typed and what was drawn while it had a mistake', () => {
    const draft = draftOf(NIGHT);
    retype(draft, "'ggg'", "'gr'");
    retype(draft, "g: 'grey',", "g: 'grey', r: 'red',");
    retype(draft, "'optional'", "'needed'");
    draw(draft, HERO, ['ggg', 'ggg', 'grg'], { g: 'grey', r: 'blue' });
    draw(draft, ['legend', 'x'], '🍪');
    retype(draft, "'gr'", "'grp'");
    const { art, palette, legend } = readDraft(draft.id).pack!;
    expect(inColors(art!.pacman, palette)).toEqual([
      'grey grey grey ',
      'grey red pink ',
      'grey blue grey ',
    ]);
    expect(legend).toEqual({ x: { take: 'needed', art: '🍪' } });
  });

  test("can't take a colour from another maze's picture", () => {
    const other = { ...HALL, name: 'Attic', art: { dot: ['z'] } };
    const draft = draftOf({
      ...NIGHT,
      palette: { ...LOOK.palette, z: 'tan' },
      levels: [HALL, other],
    });
    retype(draft, "z: 'tan',", '');
    expect(draft.reading.problems[0].message).toMatch(/pixel z would have no colour in .*Attic/);
  });
});
