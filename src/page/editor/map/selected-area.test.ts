/** @jest-environment jsdom */
import { contentsOf } from '../draft/draft-pack';
import { Draft } from '../draft/draft';
import { SelectedArea } from './selected-area';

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
