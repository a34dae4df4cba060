import { generateMap } from '../../generator/generate';
import { LEFT } from '../../maze/direction';
import { Grid } from '../../maze/grid';
import { useBuild } from '../../dev/testing/build';
import {
  EASY_WIN,
  eventually,
  FAST,
  type RoomClient,
  useRooms,
} from '../../dev/testing/room-server';
import { ROOM_LIMITS } from './limits';
import { RequestRefused } from './player';
import { RoomThreads } from './threads';

const buildFolder = useBuild();
const serve = useRooms(buildFolder);
const LARGE = { map: generateMap({ width: 128, height: 128, seed: 1 }) };

afterEach(() => jest.restoreAllMocks());

function start(host: RoomClient, level: object): void {
  host.send({ type: 'maze', level });
  host.send({ type: 'start' });
}

test("a large maze is checked and played without the rooms' thread ever reading it", async () => {
  const { create, join } = await serve();
  const [ann, bo] = [await create('Ann'), await join('Bo')];
  // Every check and every game finds its ways through a maze with this.
  const pathsFor = jest.spyOn(Grid.prototype, 'pathsFor');
  start(ann, LARGE);
  await eventually(() => bo.heard('state').length > 0);
  expect(bo.heard('maze').at(-1)).toMatchObject([LARGE]);

  bo.send({ type: 'press', direction: LEFT, tick: 0 });
  bo.send({ type: 'ping', sent: 7 });
  const inputs = () => ann.heard('frame').flatMap(([, packed]) => packed as number[][]);
  // The bot has the eater's seat.
  await eventually(() => [0, 2].every((seat) => inputs().some((input) => input[1] === seat)));
  expect(await eventually(() => bo.heard('pong')[0])).toEqual([7, expect.any(Number)]);
  expect(ann.heard('pong')).toEqual([]);
  const late = await join('Cy');
  await eventually(() => late.heard('state').length > 0);
  expect(pathsFor).not.toHaveBeenCalled();

  start(await create('Di', 'ZZZZZ'), EASY_WIN);
  await eventually(() => pathsFor.mock.calls.length > 0);
});

test('a thread is free again once its game has ended, or its room has', async () => {
  const { create, rooms } = await serve({ ...FAST, smallMazeCells: 0, largeGames: 1 });
  const [ann, bo] = [await create('Ann'), await create('Bo', 'ZZZZZ')];
  ann.send({ type: 'start' });
  await eventually(() => ann.heard('state').length > 0);
  expect(await bo.refusalOf({ type: 'start' })).toMatch(/^Too many large mazes/);
  ann.send({ type: 'leave' });
  await eventually(() => rooms.count() === 1);

  start(bo, EASY_WIN);
  expect(await eventually(() => bo.room.result)).toMatchObject({ eaterWon: true });
  bo.send({ type: 'start' });
  await eventually(() => bo.room.stage === 'playing');
});

test("a small maze with rules of its own takes a thread, since the bot's planning is slow", async () => {
  const { create } = await serve({ largeGames: 0 });
  const ann = await create('Ann');
  ann.send({ type: 'maze', level: { ...EASY_WIN, goal: 'survive', timeLimit: 5 } });
  expect(await ann.refusalOf({ type: 'start' })).toMatch(/rules of their own/);
  start(ann, EASY_WIN);
  await eventually(() => ann.room.stage !== 'lobby');
});

test('a maze that takes too long to check is refused', async () => {
  const ann = await (await serve({ mazeThread: { ms: 1 } })).create('Ann');
  expect(await ann.refusalOf({ type: 'maze', level: LARGE })).toMatch(/took over 0.001 s/);
});

test('a maze that is nested too deeply to copy to a thread is refused', async () => {
  const map = JSON.parse('['.repeat(20_000) + ']'.repeat(20_000));
  const check = new RoomThreads(buildFolder, ROOM_LIMITS).checkMaze({ map });
  await expect(check).rejects.toThrow(RequestRefused);
  await expect(check).rejects.toThrow('nested too deeply');
});

test('a game whose thread fails ends only its own room', async () => {
  const logged = jest.spyOn(console, 'error').mockImplementation();
  const { create, rooms } = await serve({ matchThread: { ms: 1 } });
  const [ann, bo] = [await create('Ann'), await create('Bo', 'ZZZZZ')];
  start(ann, LARGE);
  expect(await eventually(() => ann.heard('closed')[0])).toEqual([expect.stringMatching(/fault/)]);
  expect([rooms.count(), bo.socket.connected, logged.mock.calls.length]).toEqual([1, true, 1]);
});
