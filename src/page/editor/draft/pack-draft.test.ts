/** @jest-environment jsdom */
import fc from 'fast-check';
import { times } from 'lodash-es';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Level } from '../../../engine/level';
import type { Pack } from '../../../engine/pack';
import { gameJson, gameSource } from '../../../formats/game-export';
import { findMazes } from '../../../import/read-level';
import { storageKey } from '../../storage/storage-key';
import { type DraftPack, contentsOf, contentsOfText, gameFrom, gameOf } from './draft-pack';
import { Draft, readDraft } from './draft';
import { blankMap } from '../map/drawing';
import { foreignPack } from '../import/foreign-pack';
import { OpenDrafts } from './open-drafts';
import { Proofs } from '../panes/proofs';

const hall = (name: string): Level => ({
  version: 1,
  name,
  ghosts: [],
  map: ['#####', '#P..#', '#####'],
});
const SEALED = ['#####', '#P#.#', '#####'];
const DIVE: Pack = {
  version: 1,
  title: 'Deep Dive',
  author: 'Zoë',
  rules: 'classic',
  lives: 5,
  levels: [...'ABC'].map(hall),
};

const draftOf = (game: Level | Pack) => new Draft(contentsOf(game));
const namesIn = ({ contents }: Draft) => contents.levels.map(({ level }) => level.name).join();

beforeEach(() => localStorage.clear());

test('drafts stored by version 2 still open', () => {
  const frozen = readFileSync(join(__dirname, 'fixtures/levels-v2.json'), 'utf8');
  localStorage.setItem(storageKey('levels'), frozen);
  expect(readDraft('draft-1-1').pack).toMatchObject({ rules: 'hunt', levels: [{ name: 'Hall' }] });
  const dive = Draft.open('draft-2-2')!;
  const { pack, levels } = JSON.parse(frozen).data['draft-2-2'];
  expect([dive.contents.pack, dive.reading.level]).toEqual([pack, levels[0].level]);
  expect(readDraft(dive.id)).toMatchObject({ pack: null, problems: [{ level: 2, column: 4 }] });
  dive.select(1);
  expect(dive.text).toBe(levels[1].text);
});

test('a lone level becomes a pack under its own rules, and is lone again without the other', () => {
  const draft = draftOf({ ...hall('A'), rules: 'hunt' });
  draft.add(contentsOf(hall('B')).levels);
  expect([draft.contents.pack, draft.level.rules, draft.index]).toEqual([
    { rules: 'hunt' },
    'hunt',
    1,
  ]);
  draft.remove();
  draft.remove();
  expect([draft.contents.pack, namesIn(draft)]).toEqual([undefined, 'A']);
});

test('an undo shows the level that it changes', () => {
  const draft = draftOf(DIVE);
  draft.select(1);
  draft.draw(SEALED);
  draft.select(2);
  draft.undo();
  expect([draft.index, gameOf(draft.contents)]).toEqual([1, DIVE]);
});

test('any edits to a pack do as they would to a list, are stored, and can be undone and redone', () => {
  const edits = fc.array(
    fc.tuple(fc.constantFrom('add', 'duplicate', 'move', 'remove'), fc.nat(), fc.nat()),
  );
  const property = fc.property(edits, (steps) => {
    localStorage.clear();
    const draft = draftOf(DIVE).save();
    const names = [...'ABC'];
    for (const [edit, first, second] of steps) {
      const [from, to] = [first % names.length, second % names.length];
      draft.select(from);
      if (edit === 'add') {
        draft.add(contentsOf(hall(`N${second}`)).levels);
        names.push(`N${second}`);
      } else if (edit === 'duplicate') {
        draft.duplicate();
        names.splice(from + 1, 0, `${names[from]} copy`);
      } else if (edit === 'move') {
        draft.move(to);
        names.splice(to, 0, ...names.splice(from, 1));
      } else {
        draft.remove();
        if (names.length > 1) names.splice(from, 1);
      }
    }
    expect(readDraft(draft.id).pack).toEqual({ ...DIVE, levels: names.map(hall) });
    while (draft.canUndo) draft.undo();
    expect(readDraft(draft.id).pack).toEqual(DIVE);
    while (draft.canRedo) draft.redo();
    expect(namesIn(draft)).toBe(names.join());
  });
  fc.assert(property);
});

test.each([
  ['50 mazes', times(50, () => hall('A')), /at most 50 mazes.*51/],
  [
    '1 MB',
    times(3, () => ({ map: blankMap(128, 128), noUp: times(16_000, () => ({ x: 99, y: 99 })) })),
    /at most 1 MB/,
  ],
])('a pack is not grown past %s', (_, levels, reason) => {
  const draft = draftOf({ levels });
  draft.onRefusal = jest.fn();
  draft.duplicate();
  expect(draft.onRefusal).toHaveBeenCalledWith(expect.stringMatching(reason));
  expect([draft.contents.levels.length, draft.canUndo]).toEqual([levels.length, false]);
});

test('a tab stays on its maze when another tab moves it, and both keep their changes', () => {
  const here = draftOf(DIVE).save();
  const there = Draft.open(here.id)!;
  there.move(2);
  here.catchUp();
  expect([namesIn(here), here.index]).toEqual(['B,C,A', 2]);
  here.set({ name: 'Mine' });
  there.catchUp();
  expect(namesIn(there)).toBe('B,C,Mine');
});

test.each([gameJson, gameSource])('the text of %p opens as the same pack', (write) => {
  expect(gameOf(contentsOfText(write(DIVE), 'file'))).toEqual(DIVE);
});

test("a slip in one of a pack's mazes stays in that maze's text", () => {
  const draft = new Draft(contentsOfText(gameJson(DIVE).replace('"B"', '"B", "sped": 2'), 'file'));
  draft.select(1);
  expect([namesIn(draft), draft.hasBrokenText]).toEqual(['A,B,C', true]);
  draft.type(draft.text.replace('sped', 'speed'));
  expect(readDraft(draft.id).pack!.levels[1]).toEqual({ ...hall('B'), speed: 2 });
});

test('a pack whose syntax is broken is kept as text, and unfolds once it is mended', () => {
  const broken = gameJson(DIVE).replace('5,', '5');
  const draft = Draft.open(new Draft(contentsOfText(broken, 'file')).save().id)!;
  expect([draft.text, draft.reading.problems[0].message]).toEqual([
    broken,
    expect.stringMatching(/line \d/),
  ]);
  draft.type(gameJson(DIVE));
  expect(readDraft(draft.id).pack).toEqual(DIVE);
});

describe("a pack's text in the pane of a pack's maze", () => {
  const OTHER: Pack = { version: 1, title: 'Other', rules: 'hunt', levels: [...'XY'].map(hall) };
  /** Types it with a slip, mends that, and gives the pack that the draft asks about. */
  function typeInto(draft: Draft): DraftPack {
    const asked = jest.fn();
    draft.onPackTyped = asked;
    draft.select(1);
    draft.type(gameJson(OTHER).replace(',', ''));
    draft.type(gameJson(OTHER));
    expect(namesIn(draft)).toBe('A,B,C');
    return asked.mock.calls[0][0];
  }

  test('can replace the pack, which can be undone', () => {
    const draft = draftOf(DIVE);
    draft.replacePack(typeInto(draft));
    expect(readDraft(draft.id).pack).toEqual(OTHER);
    draft.undo();
    expect(namesIn(draft)).toBe('A,B,C');
  });

  test('can add to the pack, which loses no maze', () => {
    const draft = draftOf(DIVE);
    draft.addPack(typeInto(draft));
    expect(readDraft(draft.id).pack).toEqual({ ...DIVE, levels: [...'ABCXY'].map(hall) });
  });
});

test('a draft that is opened again has its history, and what another tab did meanwhile', () => {
  const drafts = new OpenDrafts();
  const draft = draftOf(DIVE);
  drafts.keep(draft);
  draft.remove();
  Draft.open(draft.id)!.set({ name: 'Theirs' });
  const again = drafts.open(draft.id)!;
  expect(namesIn(again)).toBe('Theirs,C');
  again.undo();
  again.undo();
  expect(namesIn(again)).toBe('A,B,C');
  localStorage.clear();
  expect(drafts.open(draft.id)).toBeNull();
});

test('a playtest keeps its place in the pack, and stops short of a maze with an error', () => {
  const broken = { ...hall('Broken'), map: SEALED };
  const { levels } = gameFrom(contentsOf({ levels: [broken, hall('B'), hall('C'), broken] }), 1);
  expect(levels.slice(1)).toEqual([hall('B'), hall('C')]);
  expect(levels[0].map).not.toEqual(SEALED);
});

test('a proof holds until its maze is moved or changed, and a maze with an error gets none', () => {
  const draft = draftOf({ levels: [hall('A'), { map: SEALED }, hall('C')] });
  const proofs = new Proofs();
  const held = () => [0, 1, 2].map((index) => proofs.of(draft.contents, index)?.holds);
  Array.from(proofs.prove(draft.contents, [0, 1, 2]));
  expect(held()).toEqual([true, undefined, true]);
  expect(proofs.of(draft.contents, 2)!.proof.recording).toBeTruthy();
  draft.move(1);
  expect(held()).toEqual([undefined, false, true]);
  draft.set({ speed: 2 });
  expect(held()).toEqual([undefined, undefined, true]);
});

test("a legend that is picked for one of a file's mazes is used for them all", () => {
  const grid = (inside: string) =>
    `[[7,7,7,7,7],[7,${inside},7],[7,9,7,9,7],[7,9,9,9,7],[7,7,7,7,7]]`;
  const text = `const easy = ${grid('9,9,9')};\nconst hard = ${grid('9,7,9')};`;
  const options = { legend: { 7: 'wall', 9: 'energizer' } } as const;
  const { contents, unread } = foreignPack(findMazes(text, options).mazes, {
    text,
    name: 'Theirs',
    options,
  });
  expect(contents.levels.map(({ level }) => level.name)).toEqual(['easy', 'hard']);
  expect([contents.pack?.title, unread]).toEqual(['Theirs', []]);
  expect(contents.levels.map(({ level }) => level.map[1])).toEqual(['#ooo#', '#o#o#']);
});

test("a maze is judged by its pack's lives and its place, and plays even if it can't be won", () => {
  const fork = { ...hall('Fork'), timeLimit: 60, map: ['#######', '#.<P>.#', '#######'] };
  const draft = draftOf({ ...DIVE, levels: [fork, hall('B')] });
  const verdict = () => draft.reading.problems[0].code;
  expect(verdict()).toBe('costs-a-life');
  draft.setPack({ lives: 1 });
  expect([verdict(), readDraft(draft.id).pack?.lives]).toEqual(['no-way-to-win', 1]);
  // By the second maze he may have the extra life.
  draft.move(1);
  expect(verdict()).toBe('costs-a-life');
});
