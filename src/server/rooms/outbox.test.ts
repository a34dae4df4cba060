import { useRooms, eventually, EASY_WIN } from '../../dev/testing/room-server';
import { encodeEvent } from './outbox';

const serve = useRooms();

test("Socket.IO's client reads an event on either side of each of a frame's sizes", async () => {
  const { create, tcpSockets } = await serve();
  const ann = await create('Ann');
  const emptyBytes = '42["refused",""]'.length;
  // The first letter takes two bytes.
  const texts = [125, 126, 65_535, 65_536].map((bytes) => 'é'.padEnd(bytes - emptyBytes - 1, '.'));
  for (const text of texts) tcpSockets[0].write(encodeEvent('refused', text));
  await eventually(() => ann.heard('refused').length === texts.length);
  expect(ann.heard('refused').flat()).toEqual(texts);
});

test('every ping is answered in order, and a pong leaves with another event', async () => {
  const { create, tcpSockets } = await serve();
  const ann = await create('Ann');
  ann.send({ type: 'maze', level: EASY_WIN });
  ann.send({ type: 'start' });
  await eventually(() => ann.heard('state')[0]);
  const write = jest.spyOn(tcpSockets[0], 'write');
  for (const sent of [1, 2, 3]) ann.send({ type: 'ping', sent });
  await eventually(() => ann.heard('pong').length === 3);
  expect(ann.heard('pong').map(([sent]) => sent)).toEqual([1, 2, 3]);
  const withPong = write.mock.calls.map(([bytes]) => `${bytes}`).filter((t) => t.includes('pong'));
  expect(withPong.filter((text) => text.split('42["').length - 1 < 2)).toEqual([]);
});
