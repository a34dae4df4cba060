// The results as text: a table, and under it each module's faults.
import { groupBy, sum, sumBy } from 'lodash-es';
import { printable } from '../../formats/printable';
import type { Fault } from './job';
import { describeFault, resultOf } from './results';
import type { Row } from './tournament';

const HEADINGS = ['Bot', 'Ghosts', 'Games', 'Wins', 'Mean score', 'Cut off', 'Faults'];
/** These first columns hold names, and the rest hold numbers. */
const NAME_COLUMNS = 2;
const MAX_KINDS_SHOWN = 5;
/** A terminal gives these characters two columns. */
const WIDE = /[\p{sc=Han}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60\p{Emoji_Presentation}]/u;

interface LostGame {
  readonly fault: Fault;
  readonly name: string;
  readonly opponent: string;
  readonly seed: number;
  readonly tick: number;
}

export function tableLines(rows: readonly Row[]): string[] {
  return [...aligned([HEADINGS, ...rows.map(cellsOf)]), ...faultLines(rows)];
}

function cellsOf(row: Row): string[] {
  const { bot, ghosts, games, wins, meanScore, faults } = resultOf(row);
  const cutOff = row.games.filter(({ end }) => end === 'cut off').length;
  const numbers = [games, wins, Math.round(meanScore), cutOff, faults.length];
  return [printable(bot), printable(ghosts), ...numbers.map(String)];
}

function aligned(table: readonly string[][]): string[] {
  const widths = HEADINGS.map((_, column) => Math.max(...table.map((row) => widthOf(row[column]))));
  const padded = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - widthOf(cell));
    return column < NAME_COLUMNS ? cell + gap : gap + cell;
  };
  return table.map((cells) => cells.map(padded).join('  '));
}

function widthOf(text: string): number {
  return sum([...text.replace(/\p{Mn}/gu, '')].map((letter) => (WIDE.test(letter) ? 2 : 1)));
}

function faultLines(rows: readonly Row[]): string[] {
  const lost = rows.flatMap((row) =>
    row.games.flatMap(({ fault, seed, tick }): LostGame[] => {
      if (!fault) return [];
      const opponent = fault.side === 'bot' ? row.ghosts.name : row.bot.name;
      return [{ fault, name: row[fault.side].name, opponent, seed, tick }];
    }),
  );
  const byModule = groupBy(lost, ({ fault, name }) => `${fault.side} ${name}`);
  return Object.values(byModule).flatMap((games) => ['', ...moduleLines(games)]);
}

/** Faults that differ only in the numbers of their messages are of one kind. */
function moduleLines(games: readonly LostGame[]): string[] {
  const kindOf = ({ fault }: LostGame): string =>
    `${fault.place} ${fault.cause.replace(/-?[\d.]+/g, '')}`;
  const kinds = Object.values(groupBy(games, kindOf));
  const hidden = sumBy(kinds.slice(MAX_KINDS_SHOWN), 'length');
  const [{ name, fault }] = games;
  return [
    fault.side === 'bot' ? `Faults of the bot ${name}:` : `Faults of the ghosts ${name}:`,
    ...kinds.slice(0, MAX_KINDS_SHOWN).flatMap(kindLines),
    ...(hidden > 0 ? [`  Games with other faults, which --json lists: ${hidden}.`] : []),
  ];
}

function kindLines(games: readonly LostGame[]): string[] {
  const [{ fault, opponent, seed, tick }] = games;
  return [
    `  ${describeFault(fault)}`,
    games.length === 1
      ? `    In 1 game, against ${opponent} with seed ${seed}, at tick ${tick}.`
      : `    In ${games.length} games, first against ${opponent} with seed ${seed}, at tick ${tick}.`,
  ];
}
