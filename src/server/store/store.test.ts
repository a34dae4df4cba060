import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { useBuild } from '../../dev/testing/build';
import { useDatabases } from '../../dev/testing/databases';
import { runSql } from '../../dev/testing/run-sql';
import { Passwords } from '../accounts/passwords';
import { AccountStore } from './account-store';
import { type DatabasePlace, openDatabase } from './database';
import { ScoreStore } from './score-store';
import type { Database } from './tables';

const opened: Database[] = [];
afterEach(() => Promise.all(opened.splice(0).map((db) => db.destroy())));
const buildFolder = useBuild();
const emptyDatabase = useDatabases();

async function open(place?: DatabasePlace) {
  const db = await openDatabase({ buildFolder, ...(place ?? (await emptyDatabase())) });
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
      expect(await scores.rankOf(board, 3)).toBe(ahead.length + 1);
    });
    await fc.assert(property, { numRuns: 8 });
  });

  test('ranks stay exact at the edges of bands, as scores rise and accounts go', async () => {
    const { accounts, add, scores } = await open();
    const edges = [1, 1000, 2000, 1e6, 1e6 + 1000, 3e6, 1e14].flatMap((at) => [at - 1, at, at + 1]);
    const plays = fc.array(fc.tuple(fc.nat(7), fc.constantFrom(...edges)), { minLength: 20 });
    let run = 0;
    const property = fc.asyncProperty(plays, async (played) => {
      const board = `board ${run++}`;
      const players = await Promise.all([...'abcdefgh'].map((name) => add(name + run)));
      for (const [saved, [player, score]] of played.entries()) {
        await scores.save(players[player].id, game(`${board} ${saved}`, score, board), saved);
      }
      await accounts.remove(players[played[0][0]].id);
      const top = await scores.top(board);
      const own = await Promise.all(players.map(({ id }) => scores.bestOf(id, board)));
      expect(new Set(own.filter(Boolean))).toEqual(new Set(top));
      for (const edge of edges) {
        const ahead = top.filter(({ score }) => score >= edge);
        expect(await scores.rankOf(board, edge)).toBe(ahead.length + 1);
      }
    });
    await fc.assert(property, { numRuns: 8 });
  });

  test('players who pass each other on two connections at once are all counted', async () => {
    const place = await emptyDatabase();
    const stores = [await open(place), await open(place)];
    const players = await Promise.all([...'abcdefgh'].map(stores[0].add));
    const climb = players.map(async ({ id, name }, index) => {
      for (let step = 1; step <= 6; step++) {
        await stores[index % 2].scores.save(id, game(name + step, step * 500 + (index % 3)), step);
      }
    });
    await Promise.all(climb);
    const ranks = [0, 3000, 3001, 3003].map((score) => stores[0].scores.rankOf('b', score));
    expect(await Promise.all(ranks)).toEqual([9, 9, 6, 1]);
  });

  test('a write that fails is undone whole, and the next is stored', async () => {
    const place = await emptyDatabase();
    const { db, add, scores } = await open(place);
    const ann = await add('Ann');
    const failing = db.transaction().execute(async (db) => {
      await db.insertInto('games').values({ id: 'first', account_id: ann.id }).execute();
      await db.insertInto('games').values({ id: 'second', account_id: 'nobody' }).execute();
    });
    await expect(failing).rejects.toThrow(/foreign key/i);
    expect(await scores.save(ann.id, game('first', 10), 1)).toBe('saved');
    expect(await (await open(place)).scores.top('b')).toMatchObject([{ id: 'first' }]);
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
    const stores = [one, two, one, two];
    const savings = await Promise.all(
      players.map(({ id }, index) => stores[index].scores.save(id, game('same', 10), 1)),
    );
    expect(savings.sort()).toEqual(['duplicate', 'duplicate', 'duplicate', 'saved']);
    expect(await one.scores.top('b')).toHaveLength(1);
  });
});

describe('versions', () => {
  test.each([1, 2])('version %i still holds its account, session and score', async (version) => {
    const place = await emptyDatabase();
    // From version 2 there are triggers, which each database writes in its own way.
    const dialect = version === 1 ? '' : place.databaseUrl ? '-postgres' : '-sqlite';
    const fixture = join(__dirname, `fixtures/database-v${version}${dialect}.sql`);
    await runSql(place, readFileSync(fixture, 'utf8'));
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

    const ranks = () => Promise.all([70, 71, 5001].map((at) => scores.rankOf('classic/1', at)));
    expect(await ranks()).toEqual([2, 1, 1]);
    await scores.save(zoe.id, game('better', 5000, 'classic/1'), 2);
    expect(await ranks()).toEqual([2, 2, 1]);
    await accounts.remove(zoe.id);
    expect(await ranks()).toEqual([1, 1, 1]);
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
