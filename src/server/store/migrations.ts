import { type ColumnDefinitionBuilder, sql } from 'kysely';
import { addScoreBands } from './score-bands';
import type { Database, Dialect } from './tables';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().primaryKey();
const owner = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('accounts.id').onDelete('cascade');

async function createTables({ schema }: Database): Promise<void> {
  await schema
    .createTable('accounts')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('name_key', 'text', (column) => column.notNull().unique())
    .addColumn('password_hash', 'text', required)
    .execute();
  await schema
    .createTable('sessions')
    .addColumn('token_hash', 'text', key)
    .addColumn('account_id', 'text', owner)
    .addColumn('expires', 'bigint', required)
    .execute();
  await schema
    .createTable('games')
    .addColumn('id', 'text', key)
    .addColumn('account_id', 'text', owner)
    .execute();
  await schema
    .createTable('entries')
    .addColumn('board', 'text', required)
    .addColumn('account_id', 'text', owner)
    .addColumn('game_id', 'text', (column) => column.notNull().unique())
    .addColumn('score', 'bigint', required)
    .addColumn('level', 'integer', required)
    .addColumn('saved', 'bigint', required)
    .addColumn('replay', 'text', required)
    .addPrimaryKeyConstraint('entries_key', ['account_id', 'board'])
    .execute();
  await schema.createIndex('sessions_by_account').on('sessions').column('account_id').execute();
  await schema.createIndex('sessions_by_expiry').on('sessions').column('expires').execute();
  await schema.createIndex('games_by_account').on('games').column('account_id').execute();
  await schema
    .createIndex('entries_by_rank')
    .on('entries')
    .columns(['board', 'score desc', 'saved', 'game_id'])
    .execute();
}

/** A database's version is how many of these it has had. Add to the list, and never edit it. */
const MIGRATIONS = [createTables, addScoreBands];

/** Brings the tables up to date. Kysely's own migrator takes no lock or transaction on SQLite. */
export function migrate(database: Database, dialect: Dialect): Promise<void> {
  return database.transaction().execute(async (db) => {
    // Only one process may migrate at a time. On SQLite, the transaction already takes a lock.
    if (dialect === 'postgres') {
      await sql`select pg_advisory_xact_lock(hashtext('gridchomp'))`.execute(db);
    }

    await db.schema
      .createTable('schema_version')
      .ifNotExists()
      .addColumn('version', 'integer', required)
      .execute();
    const found = await db.selectFrom('schema_version').select('version').executeTakeFirst();
    const version = found?.version ?? 0;
    if (version > MIGRATIONS.length) {
      throw new Error(
        `It is from a newer Gridchomp: it is version ${version}, and this one reads version ${MIGRATIONS.length}.`,
      );
    }
    if (version === MIGRATIONS.length) return;
    for (const migration of MIGRATIONS.slice(version)) await migration(db, dialect);
    await db.deleteFrom('schema_version').execute();
    await db.insertInto('schema_version').values({ version: MIGRATIONS.length }).execute();
  });
}
