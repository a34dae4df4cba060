import { once } from 'node:events';
import { times } from 'lodash-es';
import { WebSocket } from 'ws';
import { RULE_SETS } from '../../rules/rule-sets';
import { eventually, useRooms, type RoomClient } from '../../dev/testing/room-server';
import type { RoomLimits } from './limits';

const serve = useRooms();
const AMPLE = { burst: 1e9, perSecond: 1e9 };
const LARGEST = {
  map: times(128, (y) => (y % 127 === 0 ? '#'.repeat(128) : `#${'.'.repeat(126)}#`)),
};

/** Runs `misbehave` in one room, and checks that a game in another goes on. */
async function besideAGame(limits: Partial<RoomLimits>, misbehave: (host: RoomClient) => unknown) {
  const { create } = await serve(limits);
  const other = await create('Bo', 'ZZZZZ');
  other.send({ type: 'start' });
  await misbehave(await create('Ann'));
  const frames = other.heard('frame').length;
  await eventually(() => other.heard('frame').length > frames + 1);
  expect([...other.heard('refused'), ...other.heard('closed')]).toEqual([]);
}

test.each([
  [{ code: 'BC' }, 'invalid', 'A room code is 5 letters.'],
  [{ code: 'XXXXX' }, 'no-room', 'There is no room XXXXX.'],
  [{ create: true }, 'code-taken', 'There is already a room BCDFG.'],
  [{}, 'full', 'Room BCDFG is full.'],
  [{ version: 1, earlierKeys: undefined, processId: undefined }, 'invalid', 'different versions'],
  [{ earlierKeys: undefined }, 'invalid', 'earlierKeys'],
  [{ key: 'short' }, 'invalid', 'length'],
])('a connection with %j is refused as %s', async (options, data, words) => {
  const { create, join } = await serve({ playersInRoom: 1 });
  await create('Ann');
  const message = expect.stringContaining(words);
  await expect(join('Bo', options)).rejects.toMatchObject({ data, message });
});

test('a full server refuses new rooms, and looking for a free one uses up no allowance', async () => {
  const { create, join } = await serve({ rooms: 1, connections: { burst: 2, perSecond: 0 } });
  await create('Ann');
  const refusal = { data: 'full', message: 'The server has no free room just now.' };
  for (const code of ['XXXXX', 'ZZZZZ']) {
    await expect(create('Bo', code)).rejects.toMatchObject(refusal);
  }
  expect((await join('Bo')).me.seat).toBe(2);
});

test('a page on a site that is not allowed gets no socket', async () => {
  const { join, rooms } = await serve();
  await expect(join('Ann', { create: true, origin: 'https://example.com' })).rejects.toThrow();
  expect(rooms.count()).toBe(0);
});

test('one address can connect and create rooms only so often', async () => {
  const rate = (burst: number) => ({ burst, perSecond: 0 });
  const { create, join } = await serve({ connections: rate(2), newRooms: rate(1) });
  await create('Ann');
  await expect(create('Bo', 'ZZZZZ')).rejects.toThrow('Too many new rooms');
  await expect(join('Bo')).rejects.toThrow('Too many connections');
});

test('each bad request is refused with its cause', () =>
  besideAGame({ requests: AMPLE }, async (ann) => {
    const maze = (level: unknown) => ({ type: 'maze', level });
    const cases: [unknown, RegExp][] = [
      [null, /Expected Object/],
      [Buffer.from('start'), /isn't valid/],
      [{ type: 'win' }, /received "win"/],
      [{ type: 'press', direction: 4, tick: 0 }, /received 4/],
      [{ type: 'press', direction: 1, tick: 0.5 }, /integer/],
      [{ type: 'press', direction: 1, tick: 0, seat: 0 }, /"seat"/],
      [{ type: 'name', name: 'x'.repeat(17) }, /at most 16/],
      [{ type: 'name', name: 'a\u202eb' }, /control characters/],
      [maze('###'), /no map here/],
      [maze({ map: ['#####', '#P#.#', '#####'] }), /can't be played.*row 2/i],
      [maze({ map: times(129, () => '#P.#') }), /128/],
      [maze({ ...LARGEST, colors: { wall: 'url(x)' } }), /colour/],
    ];
    for (const [request, cause] of cases) expect(await ann.refusalOf(request)).toMatch(cause);

    ann.socket.emit('error', { type: 'start' });
    await eventually(() => ann.heard('refused').length === cases.length + 1);
    expect([ann.socket.connected, ann.room.stage]).toEqual([true, 'lobby']);
  }));

test('every shipped maze is accepted, and one of the largest size', () =>
  besideAGame({ requests: AMPLE }, async (ann) => {
    const levels = [...RULE_SETS.flatMap((rules) => rules.levels), LARGEST];
    for (const level of levels) ann.send({ type: 'maze', level });
    await eventually(() => [...ann.heard('maze'), ...ann.heard('refused')].length > levels.length);
    expect(ann.heard('refused')).toEqual([]);
  }));

test('a large maze uses up more of the allowance than a small one', () =>
  besideAGame({ requests: { burst: 120, perSecond: 0 } }, async (ann) => {
    ann.send({ type: 'maze', level: LARGEST });
    expect(await ann.refusalOf({ type: 'maze', level: LARGEST })).toMatch(/^Too many/);
    ann.send({ type: 'maze', level: { map: ['#####', '#P.G#', '#####'] } });
    await eventually(() => ann.heard('maze').length === 3);
  }));

test('too many requests are refused, and then the connection is closed', () =>
  besideAGame(
    { requests: { burst: 10, perSecond: 0 }, refusals: { burst: 2, perSecond: 0 } },
    async (ann) => {
      times(30, (sent) => ann.send({ type: 'ping', sent }));
      await eventually(() => ann.socket.disconnected);
      expect(ann.heard('refused')).toEqual(times(2, () => ['Too many requests. Slow down.']));
      expect(ann.heard('closed')).toEqual([['Too many refused requests.']]);
    },
  ));

test('an oversized message is told the limit', () =>
  besideAGame({}, async (ann) => {
    ann.send({ type: 'name', name: 'é'.repeat(80_000) });
    await eventually(() => ann.socket.disconnected);
    expect(ann.heard('closed')).toEqual([['That message is over the limit of 128 kB.']]);
  }));

test("a far larger message gets WebSocket's code for one that is too big", () =>
  besideAGame({ messageBytes: 1000 }, async (ann) => {
    ann.send({ type: 'name', name: 'x'.repeat(10_000) });
    const details = await new Promise((done) => ann.socket.on('disconnect', (_, why) => done(why)));
    expect(details).toMatchObject({ context: { code: 1009 } });
  }));

test('a flood of packets that never reach the room is cut off', () =>
  besideAGame({ bytes: { burst: 5000, perSecond: 0 } }, async (ann) => {
    const reason = new Promise((done) => ann.socket.on('disconnect', done));
    // Socket.IO itself turns down each request for an unknown namespace.
    times(400, (n) => ann.socket.io.socket(`/none-${n}`));
    expect(await reason).toMatch(/^transport/);
  }));

test.each(['ping', 'pong'] as const)(
  "a flood of WebSocket's own %s frames is cut off",
  async (frame) => {
    const { port } = await serve({ bytes: { burst: 5000, perSecond: 0 } });
    const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    await once(socket, 'open');
    times(1000, () => socket[frame]());
    // A connection that merely times out is closed politely, with another code.
    const [code] = await once(socket, 'close');
    expect(code).toBe(1006);
  },
);

test('a client that stops reading is cut off once its backlog is full', async () => {
  const { create, join, tcpSockets } = await serve({ requests: AMPLE, bytes: AMPLE });
  const [ann, bo] = [await create('Ann'), await join('Bo')];
  // Corked, a socket behaves as it does once the system's own buffers have filled.
  tcpSockets[1].cork();
  const level = { map: ['#####', '#P.G#', '#####'], noUp: times(4000, () => ({ x: 1, y: 1 })) };
  const isBoConnectedAfter = async (moreKB: number) => {
    for (let kB = 0; kB < moreKB; kB += 56) {
      ann.send({ type: 'maze', level });
      await new Promise((done) => ann.socket.once('maze', done));
    }
    await ann.refusalOf('anything, to wait for the events before the answer');
    return ann.room.players[1].connected;
  };
  expect(await isBoConnectedAfter(400)).toBe(true);
  expect(await isBoConnectedAfter(200)).toBe(false);
  tcpSockets[1].uncork();
  await eventually(() => bo.socket.disconnected);
  expect(ann.socket.connected).toBe(true);
});
