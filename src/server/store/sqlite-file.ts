import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery, QueryResult } from 'kysely';
import { JobThread } from '../job-thread';
import { Queue } from '../queue';
import { Unavailable } from '../refused';

const RETRY_MS = 20;

export type Statement = Pick<CompiledQuery, 'sql' | 'parameters'>;

export interface SqliteJob {
  readonly file: string;
  readonly step: Statement | 'begin' | 'commit' | 'rollback';
  /** Whether the step is a statement of a transaction that has begun. */
  readonly inTransaction: boolean;
}

export interface SqliteResult extends QueryResult<unknown> {
  /** This is true if `begin` failed because another connection has the write lock. */
  readonly isLocked?: boolean;
}

type Thread = JobThread<SqliteJob, SqliteResult>;

/** A SQLite database on two worker threads, so that reading goes on while a write waits. */
export class SqliteFile {
  private readonly reader: Thread;
  private readonly writer: Thread;
  private readonly transactions = new Queue(Infinity);
  private endTurn?: () => void;
  private isClosed = false;

  constructor(
    private readonly file: string,
    workerFile: string,
  ) {
    this.reader = new JobThread(workerFile);
    this.writer = new JobThread(workerFile);
  }

  read(statement: Statement): Promise<SqliteResult> {
    return this.run(this.reader, statement);
  }

  /** Begins a transaction once the write lock is free, or gives up after `waitMs`. */
  begin(waitMs: number): Promise<void> {
    const deadline = performance.now() + waitMs;
    return new Promise((begun, failed) => {
      const takeTurn = async (): Promise<void> => {
        await this.lock(deadline);
        await new Promise<void>((endTurn) => {
          this.endTurn = endTurn;
          begun();
        });
      };
      this.transactions.run(takeTurn).catch(failed);
    });
  }

  /** Runs a statement of the transaction that has begun. */
  write(statement: Statement): Promise<SqliteResult> {
    return this.run(this.writer, statement, true);
  }

  /** If this throws, the transaction still needs its `rollback`. */
  async commit(): Promise<void> {
    await this.run(this.writer, 'commit');
    this.endTurn?.();
  }

  async rollback(): Promise<void> {
    await this.run(this.writer, 'rollback').finally(this.endTurn);
  }

  /** Ending a thread closes its connection, and rolls back what isn't committed. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.transactions.whenDone(), this.reader.finish(), this.writer.finish()]);
  }

  private async lock(deadline: number): Promise<void> {
    while (performance.now() < deadline) {
      if (!(await this.run(this.writer, 'begin')).isLocked) return;
      await sleep(RETRY_MS);
    }
    throw new Unavailable("Another connection holds SQLite's write lock.");
  }

  private async run(
    thread: Thread,
    step: SqliteJob['step'],
    inTransaction = false,
  ): Promise<SqliteResult> {
    if (this.isClosed) throw new Unavailable('The database is closed.');
    return thread.run({ file: this.file, step, inTransaction });
  }
}
