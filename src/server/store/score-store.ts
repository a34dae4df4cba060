import { type Expression, sql } from 'kysely';
import { BOARD_SIZE, type Entry } from '../protocol/api';
import { BAND_WIDTHS } from './score-bands';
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
      // This write changes nothing, but it locks the account so that it can't be deleted meanwhile.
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
    if (!best) return null;
    const earlierEquals = this.db
      .selectFrom('entries')
      .select(({ fn }) => fn.countAll<number>().as('players'))
      .where('board', '=', board)
      .where('score', '=', best.score)
      .where(({ eb, refTuple, tuple }) =>
        eb(refTuple('saved', 'game_id'), '<', tuple(best.saved, best.id)),
      );
    const rank = await this.rankAfter([...this.countsFrom(board, best.score + 1), earlierEquals]);
    return { ...best, rank };
  }

  /** The rank that a newcomer's score would have. It comes after all equal scores. */
  rankOf(board: string, score: number): Promise<number> {
    return this.rankAfter(this.countsFrom(board, score));
  }

  async replayOf(id: string): Promise<string | undefined> {
    const entry = await this.db
      .selectFrom('entries')
      .select('replay')
      .where('game_id', '=', id)
      .executeTakeFirst();
    return entry?.replay;
  }

  /**
   * Subqueries that together count a board's entries with at least this score. For 12,345 they are
   * the scores up to 12,999, the thousands up to 999,999, and the millions.
   */
  private countsFrom(board: string, score: number): Expression<unknown>[] {
    const roundUp = (width: number): number => Math.ceil(score / width) * width;
    return BAND_WIDTHS.map((width, index) => {
      const wider = BAND_WIDTHS.at(index + 1);
      return this.db
        .selectFrom('score_bands')
        .select(sql<number>`coalesce(sum(players), 0)`.as('players'))
        .where('board', '=', board)
        .where('width', '=', width)
        .where('low', '>=', roundUp(width))
        .where('low', '<', wider ? roundUp(wider) : Number.MAX_SAFE_INTEGER);
    });
  }

  /** Adds up the players ahead in one query, so that all are counted at the same moment. */
  private async rankAfter(counts: Expression<unknown>[]): Promise<number> {
    const { ahead } = await this.db
      .selectNoFrom(sql<number>`${sql.join(counts, sql` + `)}`.as('ahead'))
      .executeTakeFirstOrThrow();
    return ahead + 1;
  }
}
