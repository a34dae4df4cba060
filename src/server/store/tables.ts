import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970. */
export interface Tables {
  schema_version: { version: number };
  accounts: { id: string; name: string; name_key: string; password_hash: string };
  sessions: { token_hash: string; account_id: string; expires: number };
  /** Every game that was ever accepted, so that none counts twice. */
  games: { id: string; account_id: string };
  /** Each player's best game on each board. Only these keep their replays. */
  entries: {
    board: string;
    account_id: string;
    game_id: string;
    score: number;
    level: number;
    saved: number;
    /** A replay file, gzipped, in base64. */
    replay: string;
  };
  /** How many entries have a score from `low` up to just under `low + width`. Triggers write it. */
  score_bands: { board: string; width: number; low: number; players: number };
}

export type Database = Kysely<Tables>;

export type Dialect = 'sqlite' | 'postgres';
