import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { times } from 'lodash-es';
import { type BoardId, type Entry, Leaderboard, OwnBest } from '../../../server/protocol/api';
import type { Online } from '../online';

const ROWS = 10;

export interface Standings {
  readonly top: readonly Entry[];
  /** The signed-in player's best game, wherever it ranks. */
  readonly best: Entry | null;
}

export const NO_STANDINGS: Standings = { top: [], best: null };

/** Fetches a board's top ten and the player's own best. Throws `CallFailed`. */
export async function fetchStandings(
  { client, account }: Online,
  query: BoardId,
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

/** The ten rows of a board. `wrap` can put an entry's name and score in a button. */
export function standingRows(
  { top, best }: Standings,
  wrap = (_: Entry, content: TemplateResult): TemplateResult => content,
): TemplateResult {
  const row = (entry: Entry): TemplateResult => {
    // `bdi` keeps a name that is written from right to left from taking the score with it.
    const content = html`<bdi title=${entry.name}>${entry.name}</bdi> <b>${entry.score}</b>`;
    const isOwn = entry.id === best?.id;
    return html`<li aria-current=${isOwn || nothing}>${wrap(entry, content)}</li>`;
  };
  const vacant = times(ROWS - top.length, () => html`<li class="vacant">···</li>`);
  return html`${repeat(top, ({ id }) => id, row)}${vacant}`;
}
