/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'lodash-es';
import { readPackObject } from '../../formats/pack';
import { collect, listCollection, MOST_COLLECTED, removeCollected } from './collection';

beforeEach(() => localStorage.clear());

const PACK = { version: 1, levels: [{ map: ['#####', '#P.G#', '#####'] }] };
const ids = () => listCollection().map(([id]) => id);

test('version 1 is read, the latest first, and its games can be played', () => {
  const fixture = readFileSync(join(__dirname, 'fixtures/collection-v1.json'), 'utf8');
  localStorage.setItem('gridchomp.collection', fixture);
  expect(listCollection().map(([, { pack }]) => readPackObject(pack).pack)).toMatchObject([
    { title: 'Deep Dive', lives: 5, levels: [{ name: 'Shallows' }, { message: 'Find the key.' }] },
    { levels: [{ name: 'Lagoon' }] },
  ]);
});

test('a full collection drops nothing, says so, and takes the game once there is room', () => {
  const first = range(MOST_COLLECTED.games).map(String);
  for (const id of first) expect(collect(id, PACK)).toBe('');
  expect(collect('late', PACK)).toMatch(/^Not kept/);
  expect(collect('0', PACK)).toBe('');
  expect(ids().sort()).toEqual(first.sort());
  removeCollected('0');
  expect(collect('late', PACK)).toBe('');
  expect(ids()).toContain('late');
});

test('large games fill it sooner', () => {
  const large = { levels: [{ map: ['#'.repeat(MOST_COLLECTED.characters / 2)] }] };
  expect(collect('first', large)).toBe('');
  expect(collect('second', large)).toMatch(/^Not kept/);
  expect(ids()).toEqual(['first']);
});
