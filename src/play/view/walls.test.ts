/** @jest-environment jsdom */
import { difference } from 'lodash-es';
import { Grid } from '../../maze/grid';
import type { WallLook } from './wall-styles';
import { drawWalls } from './walls';

const LONG = '#'.repeat(40);
const palette = { a: 'red' };

function drawn(map: string[], look: WallLook, layer = document.createElement('div')) {
  drawWalls(layer, new Grid(map), look);
  return layer;
}

test('a stroke redraws only the patch round it, and a dot none', () => {
  const look = { walls: 'hedge' } as const;
  const layer = drawn([LONG, ' '.repeat(40)], look);
  const before = [...layer.children];
  drawn([LONG, '.'.repeat(40)], look, layer);
  expect(difference([...layer.children], before)).toEqual([]);
  drawn([LONG, '..#'.padEnd(40)], look, layer);
  expect(difference([...layer.children], before)).toHaveLength(1);
  expect(layer.children).toHaveLength(before.length);
});

test('a new look leaves nothing of the old one', () => {
  const layer = drawn([LONG], { art: { wall: ['🌲', '🌳'] } });
  expect(layer.querySelectorAll('.wall-frame')).toHaveLength(2);
  expect(drawn([LONG], { walls: 'solid' }, layer).innerHTML).toBe(
    drawn([LONG], { walls: 'solid' }).innerHTML,
  );
});

test.each<[WallLook, string]>([
  [{ art: { wall: ['aaa', 'a.a', 'aaa'] }, palette, walls: 'brick' }, 'texture'],
  [{ art: { wall: ['.a.', 'aaa', '.a.'] }, palette }, 'things'],
  [{ art: { wall: '🌲' } }, 'things'],
  [{ art: { wall: '🌸' }, walls: 'hedge' }, 'hedge'],
])('%j is drawn as %s, with its picture', (look, finish) => {
  const layer = drawn([LONG], look);
  expect(layer.dataset.finish).toBe(finish);
  const { id } = layer.querySelector('image[href^="data:image/svg+xml,"]')!.parentElement!;
  expect(layer.querySelector('.wall-frame path')?.getAttribute('fill')).toBe(`url(#${id})`);
});
