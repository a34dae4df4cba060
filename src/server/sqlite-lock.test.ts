import { join } from 'node:path';
import Sqlite from 'libsql';
import { replayText } from '../formats/replay/replay-file';
import { finishedGame } from '../dev/testing/finished-games';
import { PASSWORD, refusal, useServers } from '../dev/testing/served';
import { SQLITE_FILE } from './store/database';

const serve = useServers();
const game = replayText(finishedGame(300));
beforeAll(() => jest.spyOn(console, 'error').mockImplementation(() => undefined));

/** A server with one account, and another connection that holds the write lock. */
async function locked(databaseMs: number, shutdownMs = 50) {
  const server = await serve({ limits: { databaseMs, shutdownMs } });
  const token = await server.signUp('Ann');
  const other = new Sqlite(join(server.place.dataFolder, SQLITE_FILE));
  other.exec('begin immediate');
  const rows = (table: string) => other.prepare(`select * from ${table}`).all();
  return { ...server, token, rows, unlock: () => other.exec('rollback') };
}

test('under a lock, writes and health get 503; after it, each write is stored at once', async () => {
  const { call, submit, top, token, rows, unlock } = await locked(300);
  const signUp = () => call('POST api/accounts', { body: { name: 'Bob', password: PASSWORD } });
  const signOut = () => call('DELETE api/sessions', { token });
  const refused = [call('GET api/health'), signUp(), submit(token, game), signOut()];
  for (const answer of await Promise.all(refused)) {
    expect(answer).toMatchObject(refusal(503, 'busy'));
  }
  expect(await top()).toEqual([]);
  unlock();

  expect((await submit(token, game)).status).toBe(201);
  expect(rows('entries')).toHaveLength(1);
  expect((await signOut()).status).toBe(204);
  expect(rows('sessions')).toEqual([]);
  expect((await signUp()).status).toBe(201);
  expect(rows('accounts')).toHaveLength(2);
  expect((await call('GET api/health')).status).toBe(200);
});

test('a write waits for a short lock, while pages and reads are answered', async () => {
  const { call, token, rows, unlock } = await locked(600_000);
  const signedOut = call('DELETE api/sessions', { token });
  for (const path of ['', 'api/account', 'api/leaderboard?rules=classic']) {
    expect((await call(`GET ${path}`, { token })).status).toBe(200);
  }
  unlock();
  expect((await signedOut).status).toBe(204);
  expect(rows('sessions')).toEqual([]);
});

test("closing doesn't wait for the lock", async () => {
  const { call, token, rows, close } = await locked(600_000);
  const signedOut = call('DELETE api/sessions', { token });
  await call('GET api/account', { token });
  await Promise.all([expect(signedOut).rejects.toThrow('fetch failed'), close()]);
  expect(rows('sessions')).toHaveLength(1);
});
