import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { runSql, useDatabases } from '../../testing/databases';
import { Passwords } from '../accounts/passwords';
import { AccountStore } from './account-store';
import { type DatabasePlace, openDatabase } from './database';
import { ScoreStore } from './score-store';
import type { Database } from './tables';

const opened: Database[] = [];
afterEach(() => Promise.all(opened.splice(0).map((db) => db.destroy())));
const emptyDatabase = useDatabases();

async function open(place?: DatabasePlace) {
  const db = await openDatabase(place ?? (await emptyDatabase()));
  opened.push(db);
  const accounts = new AccountStore(db);
  const add = async (name: string) => (await accounts.add(name, 'hash'))!;
  return { db, accounts, add, scores: new ScoreStore(db) };
}

const game = (id: string, score: number, board = 'b') => ({
  id,
  board,
  score,
  level: 1,
  replay: `replay of ${id}`,
});

describe('accounts', () => {
  test.each([
    ['Ann', 'aNN'],
    ['Zo\u00eb', 'ZOE\u0308'],
    ['Straße', 'STRASSE'],
    ['Straße', 'STRAẞE'],
    ['ΟΔΟΣ', 'οδοσ'],
    ['Ann', 'Ａｎｎ'],
    ['Ann', 'A\u200dnn\ufe0f'],
  ])('%s and %s are one name, shown as it was first written', async (first, second) => {
    const { accounts, add } = await open();
    const account = await add(first);
    expect(await add(second)).toBeUndefined();
    expect(await accounts.find(second)).toEqual({ ...account, name: first });
  });

  test('of sign-ups that race for a name, one wins', async () => {
    const { add } = await open();
    const added = await Promise.all(['ann', 'Ann', 'ANN', 'aNn'].map(add));
    expect(added.filter(Boolean)).toHaveLength(1);
  });

  test('a session ends at its expiry, and is then forgotten', async () => {
    const { accounts, add } = await open();
    const expires = Date.UTC(2100, 0);
    const session = { ...(await add('Ann')), tokenHash: 't', expires };
    await accounts.addSession(session);
    await accounts.forgetExpiredSessions(expires - 1);
    expect(await accounts.findSession('t', expires - 1)).toEqual(session);
    expect(await accounts.findSession('t', expires)).toBeUndefined();
    await accounts.forgetExpiredSessions(expires);
    expect(await accounts.findSession('t', 0)).toBeUndefined();
  });

  test('a sign-in that checked the old password fails once it has changed', async () => {
    const { accounts, add } = await open();
    const session = { ...(await add('Ann')), tokenHash: 'here', expires: 9 };
    expect(await accounts.changePassword(session, 'new hash')).toBe(true);
    expect(await accounts.addSession({ ...session, tokenHash: 'late' })).toBe(false);
    expect(await accounts.changePassword(session, 'another hash')).toBe(false);
  });

  test("removing an account removes all its rows, and nobody else's", async () => {
    const { db, accounts, add, scores } = await open();
    const [ann, bob] = [await add('Ann'), await add('Bob')];
    for (const account of [ann, bob]) {
      await accounts.addSession({ ...account, tokenHash: account.name, expires: 9 });
      await scores.save(account.id, game(account.name, 10), 1);
    }
    await accounts.remove(ann.id);
    for (const table of ['sessions', 'games', 'entries'] as const) {
      const rows = await db.selectFrom(table).select('account_id').execute();
      expect(rows).toEqual([{ account_id: bob.id }]);
    }
    expect(await scores.save(ann.id, game('late', 10), 2)).toBe('no-account');
  });
});

describe('scores', () => {
  test("a board is each player's best, by score and then by age", async () => {
    const { add, scores } = await open();
    const players = await Promise.all([...'abcdefghijklmn'].map(add));
    const plays = fc.array(fc.tuple(fc.nat(players.length - 1), fc.nat(5)), { size: 'large' });
    let run = 0;
    const property = fc.asyncProperty(plays, async (played) => {
      const board = `board ${run++}`;
      const all = played.map(([player, score], saved) => ({ ...players[player], score, saved }));
      for (const { id, score, saved } of all) {
        await scores.save(id, game(`${board} ${saved}`, score, board), saved);
      }
      const expected = all
        .sort((a, b) => b.score - a.score)
        .filter(({ id }, index) => all.findIndex((other) => other.id === id) === index)
        .map(({ name, score, saved }, index) => ({ name, score, saved, rank: index + 1 }));
      expect(await scores.top(board)).toMatchObject(expected.slice(0, 10));
      for (const { id, name } of players) {
        const best = expected.find((entry) => entry.name === name);
        expect(await scores.bestOf(id, board)).toEqual(best ? expect.objectContaining(best) : null);
      }
      const ahead = expected.filter(({ score }) => score >= 3);
      expect(await scores.rankOf(board, { score: 3 })).toBe(ahead.length + 1);
    });
    await fc.assert(property, { numRuns: 8 });
  });

  test('equal scores from one moment get the same ranks in both views', async () => {
    const { add, scores } = await open();
    const players = await Promise.all(['c', 'a', 'b'].map(add));
    for (const { id, name } of players) await scores.save(id, game(name, 2 ** 40), 7);
    const [c, a, b] = await Promise.all(players.map(({ id }) => scores.bestOf(id, 'b')));
    expect(await scores.top('b')).toEqual([a, b, c]);
    expect(a).toMatchObject({ score: 2 ** 40, rank: 1 });
  });

  test('a game counts once, even after it is beaten; only the best keeps its replay', async () => {
    const { add, scores } = await open();
    const [ann, bob] = [await add('Ann'), await add('Bob')];
    await scores.save(ann.id, game('old', 10), 1);
    await scores.save(ann.id, game('new', 20), 2);
    expect(await scores.save(ann.id, game('old', 10), 3)).toBe('already-yours');
    expect(await scores.save(bob.id, game('old', 10), 3)).toBe('duplicate');
    expect(await scores.replayOf('old')).toBeUndefined();
    expect(await scores.replayOf('new')).toBe('replay of new');
  });

  test('of copies that race over two connections, one is saved', async () => {
    const place = await emptyDatabase();
    const [one, two] = [await open(place), await open(place)];
    const players = await Promise.all([...'abcd'].map(one.add));
    // SQLite blocks the thread while it waits, so its two connections take turns.
    const stores = place.databaseUrl ? [one, two, one, two] : [two, two, two, two];
    const savings = await Promise.all(
      players.map(({ id }, index) => stores[index].scores.save(id, game('same', 10), 1)),
    );
    expect(savings.sort()).toEqual(['duplicate', 'duplicate', 'duplicate', 'saved']);
    expect(await one.scores.top('b')).toHaveLength(1);
  });
});

describe('versions', () => {
  test('a version 1 database still holds its account, session and score', async () => {
    const place = await emptyDatabase();
    await runSql(place, readFileSync(join(__dirname, 'fixtures/database-v1.sql'), 'utf8'));
    const { accounts, scores } = await open(place);
    const tokenHash = '408e346a2f04372929c6bbe7113a0cecd89b98dbc4add382ac2959631aaac610';
    const zoe = (await accounts.find('ZOË'))!;
    expect(await new Passwords(1).matches('open sesame', zoe.passwordHash)).toBe(true);
    expect(await accounts.findSession(tokenHash, 0)).toMatchObject({ name: 'Zoë' });
    const [entry] = await scores.top('classic/1');
    expect(entry).toMatchObject({ name: 'Zoë', score: 70, rank: 1 });
    const file = gunzipSync(Buffer.from((await scores.replayOf(entry.id))!, 'base64'));
    expect(JSON.parse(String(file))).toMatchObject({ version: 1, result: { score: entry.score } });
    expect(await scores.save(zoe.id, game(entry.id, 1), 1)).toBe('already-yours');
  });

  test('a newer database is refused, and left as it was', async () => {
    const place = await emptyDatabase();
    const { db } = await open(place);
    await db.updateTable('schema_version').set({ version: 99 }).execute();
    await expect(open(place)).rejects.toThrow(/newer Gridchomp: it is version 99/);
    expect(await db.selectFrom('schema_version').selectAll().execute()).toEqual([{ version: 99 }]);
  });

  test('a migration that fails half-way leaves nothing behind', async () => {
    const place = await emptyDatabase();
    await runSql(place, 'create table games (id text)');
    await expect(open(place)).rejects.toThrow(/Can't open the database.*"games" already exists/);
    await runSql(place, 'drop table games');
    expect(await (await open(place)).add('Ann')).toMatchObject({ name: 'Ann' });
  });
});
