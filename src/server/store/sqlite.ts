import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { MINUTE } from '../limits';
import { migrate } from './migrations';
import { SqliteFile } from './sqlite-file';
import type { Database, Tables } from './tables';

/** How long a start waits for the write lock, which another process holds while it migrates. */
const START_WAIT_MS = MINUTE;

/** Opens a SQLite file. A write waits up to `waitMs` for another connection's lock. */
export async function openSqlite(
  path: string,
  workerFile: string,
  waitMs: number,
): Promise<Database> {
  // Loading it here too keeps the library in memory when a worker thread ends.
  await import('libsql').catch((cause: unknown) => {
    const system = `${process.platform} on ${process.arch}`;
    const message = `SQLite's package, libsql, doesn't load (${system}). Set DATABASE_URL to use PostgreSQL.`;
    throw new Error(message, { cause });
  });
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = new SqliteFile(path, workerFile);
  try {
    await migrate(databaseOn(file, START_WAIT_MS), 'sqlite');
    const db = databaseOn(file, waitMs);
    // This query starts the reading thread. Without one, Kysely's `destroy` would also do nothing.
    await db.selectFrom('schema_version').select('version').execute();
    return db;
  } catch (error) {
    await file.close();
    throw error;
  }
}

function databaseOn(file: SqliteFile, waitMs: number): Database {
  const driver: Driver = {
    init: async () => undefined,
    acquireConnection: async () => new Connection(file, waitMs),
    beginTransaction: (connection: Connection) => connection.begin(),
    commitTransaction: () => file.commit(),
    rollbackTransaction: () => file.rollback(),
    releaseConnection: async () => undefined,
    destroy: () => file.close(),
  };
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

/** Serves one query or one transaction. A lone write gets a transaction of its own. */
class Connection implements DatabaseConnection {
  private isTransaction = false;

  constructor(
    private readonly file: SqliteFile,
    private readonly waitMs: number,
  ) {}

  begin(): Promise<void> {
    this.isTransaction = true;
    return this.file.begin(this.waitMs);
  }

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    return this.execute(query) as Promise<QueryResult<Row>>;
  }

  streamQuery(): never {
    throw new Error("Rows can't be streamed from a worker thread.");
  }

  private async execute({ sql, parameters, query }: CompiledQuery): Promise<QueryResult<unknown>> {
    const { file } = this;
    if (this.isTransaction) return file.write({ sql, parameters });
    if (query.kind === 'SelectQueryNode') return file.read({ sql, parameters });
    await file.begin(this.waitMs);
    try {
      const result = await file.write({ sql, parameters });
      await file.commit();
      return result;
    } catch (error) {
      await file.rollback();
      throw error;
    }
  }
}
