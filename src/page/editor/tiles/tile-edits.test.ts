/** @jest-environment jsdom */
import fc from 'fast-check';
import { MAX_LEGEND_ROWS } from '../../../formats/schema/limits';
import { tileConflicts } from '../../../formats/schema/tile-conflicts';
import { EFFECTS, type OwnTile, SIDES } from '../../../maze/own-tiles';
import { Draft } from '../draft/draft';
import { contentsOf } from '../draft/draft-pack';
import { READY_TILES } from './ready-tiles';
import { changedRow, symbolRefusal, withReadyTile } from './tile-edits';

const MAP = ['#####', '#P.a#', '#####'];

test('every effect has a ready tile', () => {
  expect(READY_TILES.flatMap(({ row }) => row.effect ?? [])).toEqual(EFFECTS);
});

test('ready tiles get valid rows and names of their own, until the legend is full', () => {
  const draft = new Draft(contentsOf({ map: MAP }));
  draft.onRefusal = jest.fn();
  for (let count = 0; count <= MAX_LEGEND_ROWS; count++) {
    const ready = READY_TILES[count % READY_TILES.length];
    draft.apply(withReadyTile(draft.contents, 0, ready)!.contents);
  }
  const names = Object.values(draft.reading.level!.legend!).map(({ name }) => name);
  expect(new Set(names).size).toBe(MAX_LEGEND_ROWS);
  expect(draft.onRefusal.mock.calls).toEqual([[expect.stringContaining('room for 40')]]);
});

test('no changes in the form make a row whose fields conflict', () => {
  const values = {
    blocks: SIDES,
    deadly: SIDES,
    effect: EFFECTS,
    take: ['needed'],
    pulse: [[1, 2]],
    points: [5],
    seconds: [5],
    ghostSpeed: [2],
    exit: [true],
    sound: ['key'],
  };
  const changes = Object.entries(values).flatMap(([field, some]) =>
    [undefined, ...some].map((value) => ({ [field]: value }) as OwnTile),
  );
  const property = fc.property(fc.array(fc.constantFrom(...changes)), (made) => {
    expect(tileConflicts(made.reduce(changedRow, {}))).toEqual([]);
  });
  fc.assert(property);
  expect(changedRow(READY_TILES[1].row, { deadly: undefined })).toEqual({ name: 'Spikes' });
});

test.each([
  ['#', /plain letter/],
  ['é', /plain letter/],
  ['y', /Another tile/],
  ['a', /painted already, as "Key A"/],
  ['b', /^allowed$/],
])('the new symbol %s gets the answer %s', (symbol, answer) => {
  const contents = contentsOf({ map: MAP, legend: { x: {}, y: {} } });
  expect(symbolRefusal(contents, 0, 'x', symbol) ?? 'allowed').toMatch(answer);
});
