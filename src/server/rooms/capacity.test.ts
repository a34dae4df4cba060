import { times } from 'lodash-es';
import { FAST, useRooms } from '../../dev/testing/room-server';
import { Capacity } from './capacity';

const LIMITS = { load: 0.8, gameLoad: 1 / 500, fewRooms: 10 };
const serve = useRooms();

function roomsAfter(games: number, loads: number[]): number {
  const capacity = new Capacity(LIMITS);
  for (const load of loads) capacity.add({ load, games });
  return capacity.rooms;
}

test('with no game to measure, each room is taken to need the usual share', () => {
  expect([roomsAfter(0, []), roomsAfter(0, [0, 0, 0])]).toEqual([400, 400]);
});

test('a slow computer takes fewer rooms than a fast one', () => {
  expect([roomsAfter(100, [0.6]), roomsAfter(100, [0.11])]).toEqual([142, 592]);
});

test("a pause isn't overload, but a lasting load is, until it ends", () => {
  const calm = roomsAfter(100, [0.3]);
  expect(roomsAfter(100, [0.3, 0.3, 0.3, 1, 1])).toBe(calm);
  expect(roomsAfter(100, [0.3, 0.3, 0.9, 0.9, 0.9])).toBeLessThan(100);
  expect(roomsAfter(100, [...times(9, () => 1), 0.3, 0.3, 0.3])).toBe(calm);
  expect(roomsAfter(1, [1, 1, 1])).toBe(LIMITS.fewRooms);
});

test('rooms in a lobby count, and at capacity a room can still be joined and played', async () => {
  const { create, join } = await serve({ load: 0.5, gameLoad: 0.3, fewRooms: 1 });
  const ann = await create('Ann');
  await expect(create('Cy', 'ZZZZZ')).rejects.toMatchObject({ data: 'full' });
  const bo = await join('Bo');
  ann.send({ type: 'start' });
  await new Promise((begun) => bo.socket.once('state', begun));
});

test('a thread that is kept busy refuses new rooms', async () => {
  const { create } = await serve({ ...FAST, fewRooms: 1 });
  await create('Ann');
  const hog = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50));
  // The server measures its load about eight times in this wait.
  await new Promise((done) => setTimeout(done, 500));
  await expect(create('Bo', 'ZZZZZ').finally(() => clearInterval(hog))).rejects.toMatchObject({
    data: 'full',
  });
});
