// Each kind of worker thread is ended behind the server's back, between two of its jobs.
import { Worker } from 'node:worker_threads';
import { uniq } from 'lodash-es';
import { replayText } from '../formats/replay/replay-file';
import { useBuild } from '../dev/testing/build';
import { useDatabases } from '../dev/testing/databases';
import { finishedGame } from '../dev/testing/finished-games';
import { EASY_WIN, eventually, FAST, useClients } from '../dev/testing/room-server';
import { useServers } from '../dev/testing/served';
import { AccountStore } from './store/account-store';
import { openDatabase } from './store/database';

const buildFolder = useBuild();
const serve = useServers(buildFolder);
const emptyDatabase = useDatabases();
const connect = useClients();

let jobs: jest.SpyInstance;
let log: jest.SpyInstance;
beforeEach(() => {
  jobs = jest.spyOn(Worker.prototype, 'postMessage');
  log = jest.spyOn(console, 'error').mockImplementation();
});
afterEach(() => jest.restoreAllMocks());

const endThreads = () => Promise.all(uniq(jobs.mock.contexts).map((worker) => worker.terminate()));

/** The host of a room whose games run in a thread. */
async function createRoom(speed = {}) {
  const limits = { ...speed, smallMazeCells: 0, countdownTicks: 1 };
  const { url } = await serve({ rooms: { limits } });
  return connect(Number(new URL(url).port), 'Ann', { create: true });
}

test("SQLite's threads and the one that checks replays are replaced", async () => {
  const { call, signUp, submit } = await serve();
  const token = await signUp('Ann');
  expect((await submit(token, replayText(finishedGame(0)))).status).toBe(201);
  await endThreads();
  expect((await call('GET api/health')).status).toBe(200);
  expect((await submit(token, replayText(finishedGame(300)))).status).toBe(201);
  expect(log).toHaveBeenCalledWith(expect.stringContaining('verify.worker'));
});

test('a transaction that loses its thread stores nothing', async () => {
  const db = await openDatabase({ ...(await emptyDatabase()), buildFolder });
  const transaction = db.transaction().execute(async (inside) => {
    await new AccountStore(inside).add('Ann', 'hash');
    await endThreads();
    await new AccountStore(inside).add('Bo', 'hash');
  });
  await expect(transaction).rejects.toThrow('transaction');
  await new AccountStore(db).add('Cy', 'hash');
  expect(await db.selectFrom('accounts').select('name').execute()).toEqual([{ name: 'Cy' }]);
  await db.destroy();
});

test('the threads that check mazes and run games are replaced', async () => {
  const ann = await createRoom(FAST);
  for (const name of ['First', 'Second']) {
    const views = ann.heard('room').length;
    ann.send({ type: 'maze', level: { ...EASY_WIN, name } });
    ann.send({ type: 'start' });
    await eventually(() => ann.heard('room').length > views && ann.room.stage === 'lobby');
    expect(ann.heard('maze').at(-1)).toMatchObject([{ name }]);
    expect(ann.room.result).toMatchObject({ eaterWon: true });
    await endThreads();
  }
});

test('a game that loses its thread ends, and its players are told', async () => {
  const ann = await createRoom();
  ann.send({ type: 'start' });
  await eventually(() => ann.heard('frame').length > 0);
  await endThreads();
  expect(await eventually(() => ann.heard('closed')[0])).toEqual([expect.stringMatching(/fault/)]);
});
