import Sqlite from 'libsql';
import { answerJobs } from './answer-jobs';
import type { SqliteJob, SqliteResult } from './store/sqlite-file';

// A thread that holds one connection to SQLite, whose calls block.

/** A thread can't be stopped while SQLite waits, so longer waits are made of several tries. */
const BUSY_MS = 100;

let opened: Sqlite.Database | undefined;

function open(file: string): Sqlite.Database {
  const connection = new Sqlite(file, { timeout: BUSY_MS });
  try {
    // With `full`, a commit is on the disk before it returns.
    connection.exec(
      'pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on',
    );
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/**
 * Takes the write lock, unless another connection has it. Only `exec` may meet that lock: libsql
 * leaves a prepared statement open after SQLITE_BUSY, and later writes are then never committed.
 */
function begin(file: string): SqliteResult {
  try {
    (opened ??= open(file)).exec('begin immediate');
    return { rows: [] };
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('SQLITE_BUSY')) throw error;
    return { rows: [], isLocked: true };
  }
}

function work({ file, step, inTransaction }: SqliteJob): SqliteResult {
  if (step === 'begin') return begin(file);
  const connection = (opened ??= open(file));
  if (typeof step === 'object') {
    // If this thread has replaced the one that began the transaction, the statement must not run.
    if (inTransaction && !connection.inTransaction) {
      throw new Error('The transaction was lost with its thread.');
    }
    const statement = connection.prepare(step.sql);
    if (statement.reader) return { rows: statement.all(step.parameters) };
    return { rows: [], numAffectedRows: BigInt(statement.run(step.parameters).changes) };
  }
  if (step === 'commit') connection.exec('commit');
  // There may be nothing to roll back, because a failed statement ends its thread and transaction.
  if (step === 'rollback' && connection.inTransaction) connection.exec('rollback');
  return { rows: [] };
}

answerJobs((job: SqliteJob) => {
  try {
    return work(job);
  } catch (cause) {
    // libsql's errors aren't native `Error`s, and would lose their message between threads.
    throw new Error((cause as Error).message, { cause });
  }
});
