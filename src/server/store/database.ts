import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Dialect, Kysely, PostgresDialect, type SqliteDatabase, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { migrate } from './migrations';
import type { Database, Tables } from './tables';

export const SQLITE_FILE = 'gridchomp.db';
const TIMEOUT_MS = 10_000;
const RETRY_MS = 20;

export interface DatabasePlace {
  /** Where SQLite keeps its file. */
  readonly dataFolder: string;
  /** A PostgreSQL database, to use in place of SQLite. */
  readonly databaseUrl?: string;
}

/** Names the database for a message. It leaves out the URL, which may hold a password. */
export function describePlace({ dataFolder, databaseUrl }: DatabasePlace): string {
  return databaseUrl ? 'PostgreSQL (DATABASE_URL)' : resolve(dataFolder, SQLITE_FILE);
}

/** Opens the database, and creates or updates its tables. */
export async function openDatabase(place: DatabasePlace): Promise<Database> {
  const { dataFolder, databaseUrl } = place;
  let db: Database | undefined;
  try {
    const dialect = databaseUrl ? postgres(databaseUrl) : await sqlite(dataFolder);
    db = new Kysely<Tables>({ dialect });
    await migrate(db, databaseUrl ? 'postgres' : 'sqlite');
    return db;
  } catch (cause) {
    await db?.destroy();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Can't open the database in ${describePlace(place)}. ${message || code}`, {
      cause,
    });
  }
}

async function sqlite(folder: string): Promise<Dialect> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(resolve(folder, SQLITE_FILE));
  file.exec(`pragma busy_timeout = ${TIMEOUT_MS}`);
  await useWriteAheadLog(file);
  // With `full`, a commit is on the disk before it returns.
  file.exec('pragma synchronous = full; pragma foreign_keys = on');
  const database: SqliteDatabase = {
    prepare: (sql) => file.prepare(sql) as ReturnType<SqliteDatabase['prepare']>,
    get inTransaction() {
      return file.inTransaction;
    },
    close() {
      // Empty the log now: libsql closes the file only once its statements are garbage-collected.
      file.exec('pragma wal_checkpoint(truncate)');
      file.close();
    },
  };
  return new SqliteDialect({ database });
}

/** Turns on the write-ahead log. It retries, since SQLite fails if two processes try at once. */
async function useWriteAheadLog(file: Sqlite.Database): Promise<void> {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return void file.exec('pragma journal_mode = wal');
    } catch (error) {
      const isBusy = (error as NodeJS.ErrnoException).code?.startsWith('SQLITE_BUSY');
      if (!isBusy || Date.now() > deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}

function postgres(connectionString: string): Dialect {
  if (!/^postgres(ql)?:\/\//.test(connectionString)) {
    throw new Error('The URL must start with postgres:// or postgresql://.');
  }
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: TIMEOUT_MS });
  // Without listeners, a lost connection would end the process. The pool opens a new one.
  pool.on('connect', (client) => client.on('error', () => undefined));
  pool.on('error', ({ message }) => console.error(`Lost a database connection: ${message}`));
  return new PostgresDialect({ pool });
}
