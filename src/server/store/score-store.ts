import { BOARD_SIZE, type Entry } from '../../protocol/api';
import type { Database } from './tables';

export interface StoredGame {
  readonly id: string;
  readonly board: string;
  readonly score: number;
  readonly level: number;
  readonly replay: string;
}

export type SaveOutcome = 'saved' | 'already-yours' | 'duplicate' | 'no-account';

const ENTRY = ['game_id as id', 'name', 'score', 'level', 'saved'] as const;

export class ScoreStore {
  constructor(private readonly db: Database) {}

  /** Notes a game, and makes it the player's entry if it beats the one before. */
  save(accountId: string, { id, ...game }: StoredGame, now: number): Promise<SaveOutcome> {
    return this.db.transaction().execute(async (db) => {
      // A write that changes nothing: it keeps the account from being deleted meanwhile.
      const { numUpdatedRows } = await db
        .updateTable('accounts')
        .set((row) => ({ name: row.ref('name') }))
        .where('id', '=', accountId)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) return 'no-account';

      const { numInsertedOrUpdatedRows } = await db
        .insertInto('games')
        .values({ id, account_id: accountId })
        .onConflict((conflict) => conflict.column('id').doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) {
        const first = await db
          .selectFrom('games')
          .select('account_id')
          .where('id', '=', id)
          .executeTakeFirst();
        return first?.account_id === accountId ? 'already-yours' : 'duplicate';
      }

      const { board, score, level, replay } = game;
      const best = { game_id: id, score, level, replay, saved: now };
      await db
        .insertInto('entries')
        .values({ board, account_id: accountId, ...best })
        .onConflict((conflict) =>
          conflict
            .columns(['account_id', 'board'])
            .doUpdateSet(best)
            .where('entries.score', '<', score),
        )
        .execute();
      return 'saved';
    });
  }

  async top(board: string): Promise<Entry[]> {
    const rows = await this.db
      .selectFrom('entries')
      .innerJoin('accounts', 'accounts.id', 'account_id')
      .select(ENTRY)
      .where('board', '=', board)
      .orderBy('score', 'desc')
      .orderBy('saved')
      .orderBy('game_id')
      .limit(BOARD_SIZE)
      .execute();
    return rows.map((row, index) => ({ ...row, rank: index + 1 }));
  }

  async bestOf(accountId: string, board: string): Promise<Entry | null> {
    const best = await this.db
      .selectFrom('entries')
      .innerJoin('accounts', 'accounts.id', 'account_id')
      .select(ENTRY)
      .where('board', '=', board)
      .where('account_id', '=', accountId)
      .executeTakeFirst();
    return best ? { ...best, rank: await this.rankOf(board, best) } : null;
  }

  /** A score's rank on a board. One that isn't saved yet comes after all its equals. */
  async rankOf(
    board: string,
    { score, saved = Number.MAX_SAFE_INTEGER, id = '' }: Pick<Entry, 'score'> & Partial<Entry>,
  ): Promise<number> {
    const { ahead } = await this.db
      .selectFrom('entries')
      .select(({ fn }) => fn.countAll<number>().as('ahead'))
      .where('board', '=', board)
      .where('score', '>=', score)
      .where(({ eb, or, refTuple, tuple }) =>
        or([eb('score', '>', score), eb(refTuple('saved', 'game_id'), '<', tuple(saved, id))]),
      )
      .executeTakeFirstOrThrow();
    return ahead + 1;
  }

  async replayOf(id: string): Promise<string | undefined> {
    const entry = await this.db
      .selectFrom('entries')
      .select('replay')
      .where('game_id', '=', id)
      .executeTakeFirst();
    return entry?.replay;
  }
}
