import { meanBy } from 'lodash-es';
import type { Fault } from './job';
import type { Played, Row } from './tournament';

/** One entry of what `--json` prints. */
export interface Result {
  readonly bot: string;
  readonly ghosts: string;
  readonly games: number;
  readonly wins: number;
  readonly meanScore: number;
  /** One message for each game that ended in a fault. */
  readonly faults: string[];
}

export function resultOf(row: Row): Result {
  const { bot, ghosts, games } = row;
  return {
    bot: bot.name,
    ghosts: ghosts.name,
    games: games.length,
    wins: games.filter(isWin).length,
    meanScore: meanBy(games, 'score'),
    faults: games.flatMap(({ fault, seed, tick }) =>
      fault ? [`${row[fault.side].name}, seed ${seed}, tick ${tick}: ${describeFault(fault)}`] : [],
    ),
  };
}

export function describeFault({ cause, place }: Fault): string {
  return place === undefined ? cause : `${cause} (${place})`;
}

function isWin({ fault, end }: Played): boolean {
  return fault ? fault.side === 'ghosts' : end === 'won';
}
