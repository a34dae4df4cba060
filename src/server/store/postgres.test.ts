import { execFile, execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import pg from 'pg';
import { replayText } from '../../formats/replay/replay-file';
import { useBuild } from '../../dev/testing/build';
import { useDatabases } from '../../dev/testing/databases';
import { startNoTlsProxy } from '../../dev/testing/no-tls-proxy';
import { runSql } from '../../dev/testing/run-sql';
import { finishedGame } from '../../dev/testing/finished-games';
import { useServeCommand } from '../../dev/testing/serve-command';
import { refusal, useServers } from '../../dev/testing/served';
import { startSilentProxy } from '../../dev/testing/silent-proxy';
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
async function behindProxy(search: string) {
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
  test.each(['?sslmode=disable', ''])('all get 503 until it is back (URL%s)', async (search) => {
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
    const { proxy, place } = await behindProxy('?sslmode=disable');
    const { signUp, submit, top } = await serve({ ...place, limits });
    const token = await signUp('Ann');
    proxy.silenceAt('commit');
    expect(await submit(token, game)).toMatchObject(refusal(503, 'busy'));
    proxy.restore();
    expect((await submit(token, game)).status).toBe(201);
    expect(await top()).toHaveLength(1);
  });

  test.each(['?sslmode=disable', ''])('SIGTERM ends the process (URL%s)', async (search) => {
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

  afterEach(() => {
    delete process.env.PGSSLMODE;
    delete process.env.PGSSLROOTCERT;
  });

  /**
   * An empty database with these settings, which go in its URL or, if they start with PG, in the
   * environment. ROOT is the server's own certificate, and SOCKETS the folder of its Unix socket.
   */
  async function placeWith(settings: string) {
    const place = await emptyDatabase();
    const client = await connect(place);
    const { rows } = await client.query(
      `select pg_read_file(current_setting('ssl_cert_file')) as certificate,
       split_part(current_setting('unix_socket_directories'), ',', 1) as sockets`,
    );
    const root = join(place.dataFolder, 'root.crt');
    writeFileSync(root, rows[0].certificate);
    const url = new URL(place.databaseUrl!);
    for (const [name, text] of new URLSearchParams(settings)) {
      const value = text.replace('ROOT', root).replace('SOCKETS', rows[0].sockets);
      if (name.startsWith('PG')) process.env[name] = value;
      else url.searchParams.set(name, value);
      if (name === 'user') {
        await client.query(`create role ${value} login superuser`);
        cleanUps.push(() => runSql(place, `drop owned by ${value} cascade; drop role ${value}`));
      }
    }
    return { ...place, databaseUrl: url.href };
  }
  async function withoutTls(settings: string) {
    const place = await placeWith(settings);
    const url = new URL(place.databaseUrl);
    const proxy = await startNoTlsProxy(Number(url.port || 5432));
    cleanUps.push(proxy.close);
    url.port = String(proxy.port);
    return { proxy, place: { ...place, databaseUrl: url.href } };
  }
  async function isEncrypted(place: DatabasePlace) {
    const db = await open(place);
    const query = sql.raw<{ ssl: boolean }>(IS_ENCRYPTED).execute(db);
    return (await query.finally(() => db.destroy())).rows[0].ssl;
  }
  async function isEncryptedInPsql(url: string) {
    const { env } = process;
    const { stdout } = await promisify(execFile)('psql', ['-XAtc', IS_ENCRYPTED, url], { env });
    return stdout.trim() === 't';
  }

  test.each([
    ['', true],
    ['user=plain_only', false],
    ['sslmode=disable', false],
    ['sslmode=allow', false],
    ['sslmode=allow&user=tls_only', true],
    ['sslmode=prefer', true],
    ['sslmode=require', true],
    ['sslmode=require&host=SOCKETS', false],
    ['sslmode=verify-ca&sslrootcert=ROOT', true],
    ['PGSSLMODE=disable', false],
    ['PGSSLMODE=require', true],
    ['PGSSLMODE=disable&sslmode=require', true],
    ['PGSSLMODE=verify-ca&sslrootcert=ROOT', true],
    ['PGSSLMODE=verify-ca&PGSSLROOTCERT=ROOT', true],
  ])('"%s" connects as in psql', async (settings, expected) => {
    const place = await placeWith(settings);
    expect(await isEncrypted(place)).toBe(expected);
    expect(await isEncryptedInPsql(place.databaseUrl)).toBe(expected);
  });

  test.each([
    ['sslmode=verify-ca', /self-signed/],
    ['sslmode=verify-full', /self-signed/],
    ['sslmode=verify-full&sslrootcert=system', /self-signed/],
    ['sslmode=verify-full&sslrootcert=ROOT', /does not match/],
    ['sslmode=require&user=plain_only', /pg_hba.conf/],
    ['sslmode=disable&user=tls_only', /pg_hba.conf/],
    ['sslmode=requre', /sslmode must be one of disable, .* not "requre"/],
    ['PGSSLMODE=verify-full', /self-signed/],
    ['PGSSLMODE=on', /PGSSLMODE must be one of/],
  ])('"%s" is refused as in psql', async (settings, reason) => {
    const place = await placeWith(settings);
    await expect(open(place)).rejects.toThrow(reason);
    await expect(isEncryptedInPsql(place.databaseUrl)).rejects.toThrow(
      /certificate|pg_hba|sslmode value/,
    );
  });

  test.each(['sslmode=no-verify', 'ssl=no-verify', 'sslmode=require&uselibpqcompat=true'])(
    "pg's own %s works too",
    async (settings) => expect(await isEncrypted(await placeWith(settings))).toBe(true),
  );

  test.each(['ssl=true', 'sslrootcert=ROOT'])(
    '%s alone checks the certificate',
    async (settings) => {
      await expect(open(await placeWith(settings))).rejects.toThrow(/certificate/);
    },
  );

  test('a server without TLS is used in the clear, and not asked again for each query', async () => {
    const { place, proxy } = await withoutTls('');
    const db = await open(place);
    for (let count = 0; count < 5; count++) await sql`select 1`.execute(db);
    await db.destroy();
    // One connection updates the tables, and the other takes the queries.
    expect(proxy.declined()).toBe(2);
    expect(await isEncryptedInPsql(place.databaseUrl)).toBe(false);
  });

  test('a server without TLS is refused if TLS is required', async () => {
    const { place } = await withoutTls('PGSSLMODE=require');
    await expect(open(place)).rejects.toThrow('does not support SSL');
    await expect(isEncryptedInPsql(place.databaseUrl)).rejects.toThrow('does not support SSL');
  });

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
