// A migration: it adds `score_bands`, from which a rank is summed without reading every entry.
// Triggers update it, so it stays right when an account is deleted or someone edits rows by hand.
import { sql } from 'kysely';
import type { Database, Dialect } from './tables';

/** Each score is counted in one band of each width. Stored databases depend on these. */
export const BAND_WIDTHS = [1, 1000, 1_000_000];

const WIDTHS = BAND_WIDTHS.map((width) => `select ${width} as width`).join(' union all ');

/** For each kind of trigger, the rows that it sees and what each adds to a band's count. */
const CHANGES = {
  insert: [['new', 1]],
  delete: [['old', -1]],
  update: [
    ['old', -1],
    ['new', 1],
  ],
} as const;

type Event = keyof typeof CHANGES;

/** Adds rows of (board, score, change) to the bands. Their fixed order rules out a deadlock. */
function addToBands(changes: string): string {
  return `insert into score_bands (board, width, low, players)
    select board, width, score - score % width, sum(change)
    from (${changes}) as changes, (${WIDTHS}) as widths
    group by 1, 2, 3 having sum(change) <> 0 order by 1, 2, 3
    on conflict (board, width, low) do update set players = score_bands.players + excluded.players`;
}

function sqliteTrigger(event: Event): string[] {
  const changes = CHANGES[event].map(
    ([row, change]) => `select ${row}.board as board, ${row}.score as score, ${change} as change`,
  );
  return [
    `create trigger count_${event} after ${event} on entries
    begin ${addToBands(changes.join(' union all '))}; end`,
  ];
}

function postgresTrigger(event: Event): string[] {
  const tables = CHANGES[event].map(([row]) => `${row} table as ${row}_rows`);
  const changes = CHANGES[event].map(
    ([row, change]) => `select board, score, ${change} as change from ${row}_rows`,
  );
  return [
    `create function count_${event}() returns trigger language plpgsql as $$
    begin ${addToBands(changes.join(' union all '))}; return null; end $$`,
    `create trigger count_${event} after ${event} on entries
    referencing ${tables.join(' ')} execute function count_${event}()`,
  ];
}

export async function addScoreBands(db: Database, dialect: Dialect): Promise<void> {
  const trigger = dialect === 'sqlite' ? sqliteTrigger : postgresTrigger;
  const statements = [
    `create table score_bands (board text not null, width integer not null, low bigint not null,
    players integer not null, primary key (board, width, low))`,
    // The triggers come first: making them locks out other writers until the count is done.
    ...(Object.keys(CHANGES) as Event[]).flatMap(trigger),
    addToBands('select board, score, count(*) as change from entries group by board, score'),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
