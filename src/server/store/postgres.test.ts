import { sql } from 'kysely';
import { runSql, useDatabases } from '../../testing/databases';
import { openDatabase } from './database';

const emptyDatabase = useDatabases();

test('connections that migrate at the same moment all succeed', async () => {
  const place = await emptyDatabase();
  const all = await Promise.all(Array.from({ length: 8 }, () => openDatabase(place)));
  const { rows } = await sql`select version() as server, version from schema_version`.execute(
    all[0],
  );
  await Promise.all(all.map((db) => db.destroy()));
  expect(rows).toEqual([{ server: expect.stringContaining('PostgreSQL'), version: 1 }]);
});

test('a lost connection is logged and replaced', async () => {
  const place = await emptyDatabase();
  const db = await openDatabase(place);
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
