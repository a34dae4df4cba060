import { resolve } from 'node:path';
import { LIMITS, type Limits } from '../limits';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';
import type { Database } from './tables';

export const SQLITE_FILE = 'gridchomp.db';

export interface DatabasePlace {
  /** Where SQLite keeps its file. */
  readonly dataFolder: string;
  /** A PostgreSQL database, to use in place of SQLite. */
  readonly databaseUrl?: string;
}

interface DatabaseOptions extends DatabasePlace {
  /** The folder that `build.mjs` wrote, which holds SQLite's worker. */
  readonly buildFolder: string;
  readonly limits?: Partial<Pick<Limits, 'databaseMs'>>;
}

/** Names the database for a message. It leaves out the URL, which may hold a password. */
export function describePlace({ dataFolder, databaseUrl }: DatabasePlace): string {
  return databaseUrl ? 'PostgreSQL (DATABASE_URL)' : resolve(dataFolder, SQLITE_FILE);
}

/** Opens the database, and creates or updates its tables. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { dataFolder, databaseUrl, buildFolder, limits } = options;
  const waitMs = limits?.databaseMs ?? LIMITS.databaseMs;
  try {
    if (databaseUrl) return await openPostgres(databaseUrl, waitMs);
    const workerFile = resolve(buildFolder, 'cli/sqlite.worker.cjs');
    return await openSqlite(resolve(dataFolder, SQLITE_FILE), workerFile, waitMs);
  } catch (cause) {
    const message = `Can't open the database in ${describePlace(options)}. ${(cause as Error).message}`;
    throw new Error(message, { cause });
  }
}
