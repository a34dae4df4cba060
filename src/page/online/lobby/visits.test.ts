/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'lodash-es';
import { MAX_EARLIER_KEYS } from '../../../server/protocol/rooms';
import { saveVisit, visitsTo } from './visits';

beforeEach(() => localStorage.clear());

test('version 1 is read', () => {
  const frozen = readFileSync(join(__dirname, 'fixtures/rooms-v1.json'), 'utf8');
  localStorage.setItem('gridchomp.rooms', frozen);
  expect([...visitsTo('BCDFG'), ...visitsTo('ZZZZZ')]).toEqual(JSON.parse(frozen).data);
});

test('a tab is listed once for a room, and only the latest are kept', () => {
  const keys = range(MAX_EARLIER_KEYS + 1).map(String);
  for (const key of [...keys, '1']) saveVisit({ code: 'BCDFG', key });
  expect(visitsTo('BCDFG').map(({ key }) => key)).toEqual([...keys.slice(2), '1']);
});
