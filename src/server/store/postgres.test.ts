import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import { replayText } from '../../formats/replay/replay-file';
import { useBuild } from '../../testing/build';
import { useDatabases } from '../../testing/databases';
import { runSql } from '../../testing/run-sql';
import { finishedGame } from '../../testing/finished-games';
import { useServeCommand } from '../../testing/serve-command';
import { refusal, useServers } from '../../testing/served';
import { startSilentProxy } from '../../testing/silent-proxy';
import { type DatabasePlace, openDatabase } from './database';

const buildFolder = useBuild();
const emptyDatabase = useDatabases();
const serve = useServers(buildFolder);
const serveCommand = useServeCommand(buildFolder);
const game = replayText(finishedGame(300));
const limits = { databaseMs: 1000 };

const cleanUps: (() => unknown)[] = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));
beforeAll(() => jest.spyOn(console, 'error').mockImplementation(() => undefined));

const open = (place: DatabasePlace) => openDatabase({ ...place, buildFolder, limits });

/** A connection of the test's own. */
async function connect({ databaseUrl }: DatabasePlace) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  cleanUps.push(() => client.end());
  return client;
}

/** An empty database, reached through a proxy. */
async function behindProxy(search = '') {
  const place = await emptyDatabase();
  const url = new URL(place.databaseUrl + search);
  const proxy = await startSilentProxy(Number(url.port || 5432));
  cleanUps.push(proxy.close);
  url.port = String(proxy.port);
  return { proxy, place: { ...place, databaseUrl: url.href } };
}

test('connections that migrate at the same moment all succeed', async () => {
  const place = await emptyDatabase();
  const all = await Promise.all(
    Array.from({ length: 8 }, () => openDatabase({ ...place, buildFolder })),
  );
  const { rows } = await sql`select version() as server, version from schema_version`.execute(
    all[0],
  );
  await Promise.all(all.map((db) => db.destroy()));
  expect(rows).toEqual([{ server: expect.stringContaining('PostgreSQL'), version: 2 }]);
});

test('a migration may take longer than a query may', async () => {
  const place = await emptyDatabase();
  await runSql(place, readFileSync(join(__dirname, 'fixtures/database-v1.sql'), 'utf8'));
  const other = await connect(place);
  await other.query('begin; lock table entries');
  const opening = open(place);
  while (!(await other.query('select from pg_locks where not granted')).rowCount) await sleep(20);
  await sleep(1.5 * limits.databaseMs);
  await other.query('commit');
  await (await opening).destroy();
  expect((await other.query('select version from schema_version')).rows).toEqual([{ version: 2 }]);
});

test('a lost connection is logged and replaced', async () => {
  const place = await emptyDatabase();
  const db = await open(place);
  await sql`select 1`.execute(db);
  const logged = new Promise((log) => jest.spyOn(console, 'error').mockImplementationOnce(log));
  await runSql(
    place,
    `select pg_terminate_backend(pid) from pg_stat_activity
     where datname = current_database() and pid <> pg_backend_pid()`,
  );
  expect(await logged).toContain('Lost a database connection');
  expect(await db.selectFrom('accounts').selectAll().execute()).toEqual([]);
  await db.destroy();
});

test('a write that meets a long lock gets 503, and PostgreSQL drops it', async () => {
  const { call, signUp, place } = await serve({ limits });
  const token = await signUp('Ann');
  const other = await connect(place);
  await other.query('begin; lock table sessions in exclusive mode');
  expect(await call('DELETE api/sessions', { token })).toMatchObject(refusal(503, 'busy'));
  await other.query('commit');
  expect((await call('DELETE api/sessions', { token })).status).toBe(204);
});

describe('when the connection goes silent', () => {
  test.each(['', '?sslmode=require'])('all get 503 until it is back (URL%s)', async (search) => {
    const { proxy, place } = await behindProxy(search);
    const { call, signUp, submit } = await serve({ ...place, limits });
    const token = await signUp('Ann');
    // More than the pool holds, so that some wait for a connection.
    const checks = () => Array.from({ length: 25 }, () => call('GET api/health'));
    await Promise.all(checks());
    proxy.silence();
    for (const answer of await Promise.all([submit(token, game), ...checks()])) {
      expect(answer).toMatchObject(refusal(503, 'busy'));
    }
    expect((await call('GET ')).status).toBe(200);
    proxy.restore();
    // Connections that were begun in the silence must first run out of time.
    await sleep(limits.databaseMs);
    expect((await submit(token, game)).status).toBe(201);
    for (const { status } of await Promise.all(checks())) expect(status).toBe(200);
  });

  test("a score whose commit is lost gets 503, and its locks don't block the next try", async () => {
    const { proxy, place } = await behindProxy();
    const { signUp, submit, top } = await serve({ ...place, limits });
    const token = await signUp('Ann');
    proxy.silenceAt('commit');
    expect(await submit(token, game)).toMatchObject(refusal(503, 'busy'));
    proxy.restore();
    expect((await submit(token, game)).status).toBe(201);
    expect(await top()).toHaveLength(1);
  });

  test.each(['', '?sslmode=require'])('SIGTERM ends the process (URL%s)', async (search) => {
    const { proxy, place } = await behindProxy(search);
    const { call, stop } = await serveCommand(place);
    await Promise.all([1, 2, 3].map(() => call('GET api/health')));
    proxy.silence();
    // The shutdown comes before the database's time limit, which would give a 503.
    const cut = expect(call('GET api/health')).rejects.toThrow('fetch failed');
    await proxy.nextLoss();
    expect(await stop('SIGTERM')).toMatchObject({ status: 0 });
    await cut;
  });
});

describe('with a self-signed certificate', () => {
  const IS_ENCRYPTED = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';

  /** An empty database whose URL has these parameters. ROOT is the server's own certificate. */
  async function placeWith(search: string) {
    const place = await emptyDatabase();
    const read = "select pg_read_file(current_setting('ssl_cert_file')) as text";
    const root = join(place.dataFolder, 'root.crt');
    writeFileSync(root, (await (await connect(place)).query(read)).rows[0].text);
    return { ...place, databaseUrl: `${place.databaseUrl}?${search.replace('ROOT', root)}` };
  }
  async function isEncrypted(place: DatabasePlace) {
    const db = await open(place);
    const query = sql.raw<{ ssl: boolean }>(IS_ENCRYPTED).execute(db);
    return (await query.finally(() => db.destroy())).rows[0].ssl;
  }
  const isEncryptedInPsql = (url: string) =>
    String(execFileSync('psql', ['-XAtc', IS_ENCRYPTED, url], { stdio: 'pipe' })).trim() === 't';

  test.each([
    ['sslmode=disable', false],
    ['sslmode=prefer', true],
    ['sslmode=require', true],
    ['sslmode=verify-ca&sslrootcert=ROOT', true],
  ])('%s connects as in psql', async (search, expected) => {
    const place = await placeWith(search);
    expect(await isEncrypted(place)).toBe(expected);
    expect(isEncryptedInPsql(place.databaseUrl)).toBe(expected);
  });

  test.each([
    ['sslmode=verify-full', /self-signed/],
    ['sslmode=verify-full&sslrootcert=ROOT', /does not match/],
  ])('%s is refused as in psql', async (search, reason) => {
    const place = await placeWith(search);
    await expect(open(place)).rejects.toThrow(reason);
    expect(() => isEncryptedInPsql(place.databaseUrl)).toThrow(/certificate/);
  });

  test.each(['sslmode=no-verify', 'sslmode=require&uselibpqcompat=true'])(
    "pg's own %s works too",
    async (search) => expect(await isEncrypted(await placeWith(search))).toBe(true),
  );

  test("one URL serves the server and the manual's backup commands", async () => {
    const [from, to] = [await placeWith('sslmode=require'), await placeWith('sslmode=require')];
    const first = await serveCommand(from);
    const token = await first.signUp('Ann');
    await first.submit(token, game);
    const manual = readFileSync('docs/hosting.md', 'utf8');
    for (const [program, { databaseUrl }] of Object.entries({ pg_dump: from, psql: to })) {
      const [command] = manual.match(new RegExp(`(?<=\`)${program} "\\$DATABASE_URL"[^\`]+`))!;
      const env = { ...process.env, DATABASE_URL: databaseUrl };
      execFileSync('sh', ['-c', command], { cwd: from.dataFolder, env });
    }
    const second = await serveCommand(to);
    const own = await second.call('GET api/leaderboard/me?rules=classic', { token });
    expect(own.body.best).toEqual((await first.top())[0]);
    const { body } = await second.call('GET api/leaderboard/rank?rules=classic&score=0');
    expect(body).toEqual({ rank: 2 });
    expect(await first.stop('SIGTERM')).toEqual({ status: 0, errors: '' });
  });
});
