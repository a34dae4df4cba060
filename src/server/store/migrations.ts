import { type ColumnDefinitionBuilder, sql } from 'kysely';
import type { Database } from './tables';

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
const MIGRATIONS = [createTables];

/** Each begins a transaction that only one process at a time can be in. */
const BEGIN_EXCLUSIVE = {
  sqlite: ['begin immediate'],
  postgres: ['begin', "select pg_advisory_xact_lock(hashtext('gridchomp'))"],
};

/** Brings the tables up to date. Kysely's own migrator takes no lock or transaction on SQLite. */
export function migrate(database: Database, dialect: keyof typeof BEGIN_EXCLUSIVE): Promise<void> {
  return database.connection().execute(async (db) => {
    for (const statement of BEGIN_EXCLUSIVE[dialect]) await sql.raw(statement).execute(db);
    try {
      await applyMigrations(db);
      await sql`commit`.execute(db);
    } catch (error) {
      await sql`rollback`.execute(db);
      throw error;
    }
  });
}

async function applyMigrations(db: Database): Promise<void> {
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
  for (const migration of MIGRATIONS.slice(version)) await migration(db);
  await db.deleteFrom('schema_version').execute();
  await db.insertInto('schema_version').values({ version: MIGRATIONS.length }).execute();
}
