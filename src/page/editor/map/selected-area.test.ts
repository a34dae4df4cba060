/** @jest-environment jsdom */
import { contentsOf } from '../draft/draft-pack';
import { Draft } from '../draft/draft';
import { readPiece } from './pieces';
import { SelectedArea } from './selected-area';
import { TURNS } from './turns';

const MAP = ['#######', '#Po...#', '#.=...#', '#######'];

function selecting(from: [number, number], to: [number, number]) {
  const draft = new Draft(contentsOf({ map: MAP }));
  const selection = new SelectedArea(
    () => draft,
    () => {},
  );
  draft.onChange = () => selection.follow();
  const drag = (...cells: [number, number][]) => {
    const points = cells.map(([x, y]) => ({ x, y }));
    points.forEach(selection.startDrag(points[0], points));
  };
  drag(from, to);
  return { draft, selection, drag, inner: () => draft.level.map.slice(1, 3) };
}

test('a move leaves floor behind, uncovers what it passes over, and is one undo step', () => {
  const { draft, drag, inner } = selecting([2, 2], [1, 1]);
  drag([1, 1], [2, 1], [3, 1]);
  expect(inner()).toEqual(['#  Po.#', '#  .=.#']);
  drag([3, 1], [4, 1]);
  expect(inner()).toEqual(['#  .Po#', '#  ..=#']);
  draft.undo();
  draft.undo();
  expect([draft.level.map, draft.canUndo]).toEqual([MAP, false]);
});

test('a piece is kept on the map when it is dragged off it', () => {
  const { draft, drag } = selecting([1, 1], [2, 2]);
  drag([1, 1], [30, -9]);
  expect(draft.level.map).toEqual(['#####Po', '#  ...=', '#  ...#', '#######']);
});

test('a pasted copy brings the one start with it', () => {
  const { selection, inner } = selecting([1, 1], [2, 1]);
  selection.copy();
  selection.paste({ x: 4, y: 2 });
  expect(inner()).toEqual(['# o...#', '#.=.Po#']);
});

test('an undo lands a floating piece, so that no stale map comes back', () => {
  const { draft, selection, drag } = selecting([2, 1], [2, 1]);
  drag([2, 1], [4, 1]);
  draft.undo();
  expect([selection.isEmpty, draft.level.map]).toEqual([true, MAP]);
});

test('a rotated selection takes its noUp cells along, and four turns give the map back', () => {
  const { draft, selection } = selecting([1, 1], [3, 1]);
  const noUp = [
    { x: 1, y: 1 },
    { x: 5, y: 2 },
  ];
  draft.set({ noUp });
  selection.turn(TURNS[2]);
  expect([draft.level.map, draft.level.noUp]).toEqual([
    ['##P####', '# o ..#', '#.....#', '#######'],
    [{ x: 2, y: 0 }, noUp[1]],
  ]);
  for (let turns = 1; turns < 4; turns++) selection.turn(TURNS[2]);
  expect([draft.level.map, draft.level.noUp]).toEqual([MAP, noUp]);
});

test('four turns give the map back even if an edge pushes the selection on the way', () => {
  const { draft, selection } = selecting([1, 0], [4, 1]);
  for (let turns = 0; turns < 4; turns++) selection.turn(TURNS[2]);
  expect(draft.level.map).toEqual(MAP);
});

test("a selection that wouldn't fit is not rotated", () => {
  const { draft, selection } = selecting([1, 1], [5, 1]);
  expect([selection.turn(TURNS[2]), draft.canUndo]).toEqual([false, false]);
});

test('a piece from another game brings its tiles and ghosts, in one undo step', () => {
  const { draft, selection, inner } = selecting([1, 1], [1, 1]);
  draft.set({ legend: { x: { exit: true } } });
  const legend = { x: { name: 'Saw', deadly: 'all' }, T: { ghost: 'tom' } };
  const rest = JSON.stringify({ legend, cast: { tom: { bites: 2 } } });
  selection.paste({ x: 3, y: 1 }, readPiece('xT', rest));
  expect(inner()[0]).toBe('#PoST.#');
  expect(draft.level).toMatchObject({ legend: { S: legend.x }, cast: { tom: { bites: 2 } } });
  draft.undo();
  expect([draft.level.map, draft.level.legend]).toEqual([MAP, { x: { exit: true } }]);
});

test('a tile that was changed after it was copied is pasted as it is now', () => {
  const { draft, selection, inner } = selecting([3, 1], [3, 1]);
  draft.set({ legend: { x: { exit: true } } });
  draft.draw(MAP.with(1, '#Pox..#'));
  selection.copy();
  draft.set({ legend: { x: { name: 'Hole', exit: true } } });
  selection.paste({ x: 5, y: 1 });
  expect([inner()[0], Object.keys(draft.level.legend!)]).toEqual(['#Pox.x#', ['x']]);
});
