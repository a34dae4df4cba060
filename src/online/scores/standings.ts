import { element } from '../../page/dom';
import { type Board, BOARD_SIZE, type Entry, Leaderboard, OwnBest } from '../../protocol/api';
import type { Services } from '../services';

export interface Standings {
  readonly top: readonly Entry[];
  /** The signed-in player's best game, wherever it ranks. */
  readonly best: Entry | null;
}

export const NO_STANDINGS: Standings = { top: [], best: null };

/** Throws `CallFailed`. */
export async function fetchStandings(
  { client, account }: Services,
  query: Board,
): Promise<Standings> {
  const [top, own] = await Promise.all([
    client.json(Leaderboard, 'leaderboard', { query }),
    account.session &&
      account.signed((token) => client.json(OwnBest, 'leaderboard/me', { query, token })),
  ]);
  return { top, best: own?.best ?? null };
}

export function describeBest({ rank, score }: Entry): string {
  return `Your best, ${score}, ranks #${rank}.`;
}

/** The ten rows of a `.ranking`. `wrap` can put an entry's name and score in a button. */
export function rankingRows(
  { top, best }: Standings,
  wrap = (_: Entry, parts: (Node | string)[]): (Node | string)[] => parts,
): HTMLElement[] {
  return Array.from({ length: BOARD_SIZE }, (_, place) => {
    const entry = top.at(place);
    if (!entry) return element('li', 'vacant', '···');
    // `bdi` keeps a name that is written from right to left from taking the score with it.
    const name = Object.assign(element('bdi', '', entry.name), { title: entry.name });
    const parts = [name, ' ', element('b', '', String(entry.score))];
    const row = element('li', '', ...wrap(entry, parts));
    if (entry.id === best?.id) row.setAttribute('aria-current', 'true');
    return row;
  });
}
