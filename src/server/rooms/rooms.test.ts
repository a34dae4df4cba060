import { range } from 'lodash-es';
import { LEFT, RIGHT } from '../../maze/direction';
import {
  EASY_WIN,
  eventually,
  FAST,
  type RoomClient,
  useRooms,
} from '../../dev/testing/room-server';
import { startSilentProxy } from '../../dev/testing/silent-proxy';

const serve = useRooms();
const seatsOf = ({ room }: RoomClient) => room.players.map(({ name, seat }) => `${name} ${seat}`);
const inputsOf = (client: RoomClient) =>
  client.heard('frame').flatMap(([, inputs]) => inputs as (number | null)[][]);

async function start(host: RoomClient, level?: object) {
  if (level) host.send({ type: 'maze', level });
  host.send({ type: 'start' });
  await eventually(() => host.room.stage === 'playing');
}

test("joiners are ghosts, then watchers, and one may claim the eater's seat", async () => {
  const { create, join } = await serve();
  const ann = await create('Ann');
  const others: RoomClient[] = [];
  for (const name of ['Bo', 'Cy', 'Di', 'Ed', 'Flo']) {
    others.push(await join(name, { code: ' bcdfg' }));
  }
  const [bo, cy, , , flo] = others;
  expect(seatsOf(flo)).toEqual(['Ann 1', 'Bo 2', 'Cy 3', 'Di 4', 'Ed null', 'Flo null']);

  bo.send({ type: 'sit', as: 'eater' });
  await eventually(() => seatsOf(flo).includes('Bo 0'));
  expect(seatsOf(flo)).toEqual(['Ann 1', 'Bo 0', 'Cy 3', 'Di 4', 'Ed 2', 'Flo null']);
  expect(await cy.refusalOf({ type: 'sit', as: 'eater' })).toBe("Bo already has the eater's seat.");

  ann.send({ type: 'leave' });
  await eventually(() => flo.room.players.length === 5);
  expect(flo.me.seat).toBe(1);
  expect(flo.room.host).toBe(bo.me.id);
});

test('names stay as typed, and no two are the same', async () => {
  const { create, join } = await serve();
  await create('<b>Ann</b>');
  await join('<b>Ann</b> (3)');
  await join('<b>Ann</b>', { key: 'another-key-entirely' });
  const { room } = await join('');
  expect(room.players.map(({ name }) => name)).toEqual([
    '<b>Ann</b>',
    '<b>Ann</b> (3)',
    '<b>Ann</b> (3) (3)',
    'Player 4',
  ]);
});

test('only the host picks the maze and starts, and only between games', async () => {
  const { create, join } = await serve({ countdownTicks: 61 });
  const [ann, bo] = [await create('Ann'), await join('Bo')];
  expect(await bo.refusalOf({ type: 'start' })).toBe('Only the host can start the game.');
  expect(await bo.refusalOf({ type: 'maze', level: EASY_WIN })).toMatch(/^Only the host/);
  await start(ann);
  const counted = ann.heard('room').filter(([{ stage }]) => stage === 'countdown');
  expect(counted.map(([{ seconds }]) => seconds)).toEqual([2, 1]);
  expect(await ann.refusalOf({ type: 'start' })).toBe('A game is already on.');
  expect(await ann.refusalOf({ type: 'maze', level: EASY_WIN })).toBe('A game is already on.');
  expect(await bo.refusalOf({ type: 'sit', as: 'eater' })).toMatch(/after this game/);
});

test("the host's own level is played to a result, and again in a rematch", async () => {
  const { create, join } = await serve(FAST);
  const [ann, bo] = [await create('Ann'), await join('Bo')];
  ann.send({ type: 'sit', as: 'eater' });
  await start(ann, EASY_WIN);
  await eventually(() => ann.room.result && bo.room.result);
  expect(bo.heard('maze').at(-1)).toMatchObject([EASY_WIN]);
  expect(bo.room).toMatchObject({ stage: 'lobby', result: { eaterWon: true, feats: [] } });

  await start(ann);
  expect(ann.room.result).toBeNull();
  expect(ann.heard('state').at(-1)![0]).toMatchObject({ phase: 'ready', remaining: 2, score: 0 });
});

test('a Start that follows a pick uses that maze, and does nothing if the maze is refused', async () => {
  const ann = await (await serve()).create('Ann');
  ann.send({ type: 'maze', level: { map: ['#####', '#P#.#', '#####'] } });
  expect(await ann.refusalOf({ type: 'start' })).toMatch(/can't be played/);
  ann.send({ type: 'maze', level: { map: ['#####', '#P.G#', '#####'] } });
  await start(ann, EASY_WIN);
  expect(ann.heard('state')).toMatchObject([[{ remaining: 2 }, []]]);
  expect(ann.heard('refused')).toHaveLength(1);
});

test('a game ends when the lives are gone, and says who caught whom', async () => {
  const { create, join } = await serve(FAST);
  const [bo, ann] = [await create('Bo'), await join('Ann')];
  ann.send({ type: 'sit', as: 'eater' });
  await eventually(() => ann.me.seat === 0);
  await start(bo, { map: ['######', '#PG..#', '######'] });
  expect(await eventually(() => ann.room.result)).toEqual({
    eaterWon: false,
    winner: 'The ghosts win',
    reason: 'The eater lost every life.',
    score: 0,
    feats: [{ by: 'Bo', did: 'caught', whom: 'Ann', times: 3 }],
  });
});

test("a dropped player's ghost goes to the computer, and their key gets it back", async () => {
  const { create, join } = await serve({ seatHeldTicks: 1 });
  const [ann, bo] = [await create('Ann'), await join('Bo')];
  await start(ann);
  const ofBo = () => inputsOf(ann).flatMap(([, seat, way]) => (seat === 2 ? [way] : []));
  bo.send({ type: 'press', direction: LEFT, tick: Number.MAX_SAFE_INTEGER });
  bo.send({ type: 'press', direction: RIGHT, tick: -1000 });
  bo.socket.disconnect();
  await eventually(() => ofBo().length === 3);
  expect(ofBo()).toEqual([LEFT, RIGHT, null]);
  await eventually(() => !ann.room.players[1].connected);

  expect((await join('Cy')).me.seat).toBe(3);
  const back = await join('Bo');
  expect(back.me).toEqual({ id: 2, name: 'Bo', seat: 2, connected: true });
  await eventually(() => back.heard('state').length > 0);
});

test('the bot eats only once the eater has dropped', async () => {
  const { create, join } = await serve(FAST);
  const [ann, bo] = [await create('Ann'), await join('Bo')];
  bo.send({ type: 'sit', as: 'eater' });
  await eventually(() => bo.me.seat === 0);
  await start(ann);
  await eventually(() => ann.heard('frame').some(([tick]) => tick > 30));
  expect(inputsOf(ann)).toEqual([]);
  bo.socket.disconnect();
  await eventually(() => inputsOf(ann).some(([, seat, way]) => seat === 0 && way !== null));
});

test('every ping in a game is answered, in order', async () => {
  const ann = await (await serve()).create('Ann');
  await start(ann);
  for (const sent of [1, 2, 3]) ann.send({ type: 'ping', sent });
  await eventually(() => ann.heard('pong').length === 3);
  expect(ann.heard('pong').map(([sent]) => sent)).toEqual([1, 2, 3]);
});

test('a watcher steers nothing, and holds no place once gone', async () => {
  const { create, join } = await serve({ seatHeldTicks: 20 });
  const ann = await create('Ann');
  ann.send({ type: 'sit', as: 'eater' });
  await start(ann);
  for (const n of range(4)) await join(`Ghost ${n}`);
  const watcher = await join('Wu');
  watcher.send({ type: 'press', direction: RIGHT, tick: -1000 });
  await eventually(() => watcher.heard('frame').length > 1 && ann.room.players.length === 6);
  watcher.socket.disconnect();
  await eventually(() => ann.room.players.length === 5);
  expect([ann.room.stage, inputsOf(ann)]).toEqual(['playing', []]);
});

test('a second tab with the same key takes the seat from the first', async () => {
  const { create, join } = await serve();
  const [first, second] = [await create('Ann'), await join('Ann')];
  await eventually(() => first.socket.disconnected);
  expect(first.heard('closed')).toEqual([[expect.stringContaining('another tab')]]);
  expect(second.room.players).toEqual([{ id: 1, name: 'Ann', seat: 1, connected: true }]);
});

test("an earlier tab's key gets its seat back, but only once that tab has gone", async () => {
  const { create, join } = await serve({ playersInRoom: 2 });
  const earlierKeys = ['Ann'.padEnd(16)];
  const [ann, bo] = [await create('Ann'), await join('Bo', { earlierKeys })];
  expect(seatsOf(bo)).toEqual(['Ann 1', 'Bo 2']);
  ann.socket.disconnect();
  await eventually(() => !bo.room.players[0].connected);
  const back = await join('Cy', { earlierKeys });
  expect(back.me).toEqual({ id: 1, name: 'Ann', seat: 1, connected: true });
  await expect(join('Ann')).rejects.toMatchObject({ data: 'full' });
});

test("an earlier tab's key gets its seat back before the server has noticed a silent drop", async () => {
  const { create, join, port } = await serve({ playersInRoom: 2, rollCallMs: 50 });
  const proxy = await startSilentProxy(port);
  try {
    const ann = await create('Ann');
    await join('Bo', {}, proxy.port);
    proxy.silence();
    const back = await join('Cy', { earlierKeys: ['Bo'.padEnd(16)] });
    expect(back.me).toEqual({ id: 2, name: 'Bo', seat: 2, connected: true });
    expect(seatsOf(back)).toEqual(['Ann 1', 'Bo 2']);
    expect(ann.socket.connected).toBe(true);
  } finally {
    proxy.close();
  }
});

test('whoever has been in a room is told why it has gone', async () => {
  const [first, restarted] = [await serve(), await serve()];
  const ann = await first.create('Ann');
  const { processId } = ann.heard('welcome')[0][2];
  ann.send({ type: 'leave' });
  await eventually(() => first.rooms.count() === 0);
  await expect(first.join('Ann', { processId })).rejects.toThrow('everyone had left');
  await expect(restarted.join('Ann', { processId })).rejects.toThrow('server was restarted');
});

test('another player takes over from a host who has dropped', async () => {
  const { create, join } = await serve({ hostHeldTicks: 5 });
  const [ann, bo] = [await create('Ann'), await join('Bo')];
  ann.socket.disconnect();
  await eventually(() => bo.room.host === bo.me.id);
  await start(bo);
  expect((await join('Ann')).room.host).toBe(bo.me.id);
});

test('a room is freed when all have left, or have been away too long, even mid-game', async () => {
  const { create, join, rooms } = await serve({ seatHeldTicks: 5 });
  const [ann, bo] = [await create('Ann'), await create('Bo', 'ZZZZZ')];
  await start(ann);
  expect(rooms.count()).toBe(2);
  ann.socket.disconnect();
  bo.send({ type: 'leave' });
  await eventually(() => rooms.count() === 0);
  await expect(join('Ann')).rejects.toMatchObject({ data: 'no-room' });
});

test('shutting down tells the players', async () => {
  const { create, rooms } = await serve();
  const ann = await create('Ann');
  await rooms.close();
  await eventually(() => ann.socket.disconnected);
  expect(ann.heard('closed')).toEqual([['The server is shutting down.']]);
});
