import { html, nothing, type TemplateResult } from 'lit-html';
import { BadReplay } from '../../../formats/replay/faults';
import { replayHash } from '../../../formats/replay/replay-link';
import { dateInName } from '../../../generator/daily';
import { type BoardId, Rank } from '../../../server/protocol/api';
import { soleLevel, whyUnranked } from '../../../rules/ranking';
import { hint } from '../../ui/notes';
import type { FinishedGame, OnlineRanking } from '../../ui/online-ranking';
import { explain } from '../client';
import type { Online } from '../online';
import type { WaitingGame } from './outbox';
import { describeBest, fetchStandings, NO_STANDINGS, standingRows } from './standings';

/** Sends one finished game to the leaderboard, and shows how that goes and the board's top ten. */
export class EndPanel implements OnlineRanking {
  readonly title: string;
  private readonly board: BoardId;
  /** Why it isn't sent. */
  private unranked: string | undefined;
  /** Whose game it is. Null until a signed-out player signs in. */
  private owner: string | null = null;
  private sent?: WaitingGame;
  private standings = NO_STANDINGS;
  /** What the server has said, to go before and after what has become of the game. */
  private news = { before: '', after: '' };
  /** Answers may arrive out of order, and only the latest request's is shown. */
  private latest = {};

  constructor(
    private readonly online: Online,
    private readonly game: FinishedGame,
  ) {
    const { rules } = game.recording.setup;
    const level = soleLevel(game.recording.setup);
    this.board = { rules: rules.id, daily: game.isDaily && level ? dateInName(level) : undefined };
    this.unranked = whyUnranked(game.recording, this.board.daily)?.message;
    this.title = game.isDaily ? 'Daily top ten' : 'Online top ten';
    void this.submit();
  }

  status(): TemplateResult {
    const step = this.nextStep();
    const { before, after } = this.news;
    return html`
      <div class="standing ${step ? 'with-button' : ''}">
        ${hint('end-status', [before, this.describe(), after].join(' ').trim(), 'status')}
        ${step ? html`<button id="end-sign-in" @click=${step.take}>${step.label}</button>` : nothing}
      </div>
    `;
  }

  list(): TemplateResult {
    return html`
      <ol id="online-top-ten" class="ranking named" aria-label="Online top ten">
        ${standingRows(this.standings)}
      </ol>
    `;
  }

  async refresh(): Promise<void> {
    const { online, board, owner, unranked, sent } = this;
    const request = (this.latest = {});
    const say = (before = '', after = ''): void => {
      this.news = { before, after };
      online.display.screens.redraw();
    };
    const isUnclaimed = owner === null && !unranked;
    const isWaiting = sent !== undefined && online.outbox.holds(sent);
    say();
    // Asking now would only show the board as it was before this game.
    if (owner !== null && !unranked && !sent) return;
    try {
      const query = { ...board, score: this.game.score };
      const [standings, newcomer] = await Promise.all([
        fetchStandings(online, board),
        isUnclaimed && online.client.json(Rank, 'leaderboard/rank', { query }),
      ]);
      if (request !== this.latest) return;
      this.standings = standings;
      // Two very short games can be the same one, and only the first to be sent is saved.
      if (newcomer) say(`This would rank #${newcomer.rank}, if nobody has sent the same game.`);
      else say('', standings.best && !isWaiting ? describeBest(standings.best) : '');
    } catch (error) {
      const reason = explain(error);
      if (request === this.latest && !isWaiting) say(reason);
    }
  }

  /** What the player can do to get the game saved, if it needs them. */
  private nextStep(): { label: string; take(): void } | null {
    const { owner, unranked, sent } = this;
    const { account, outbox } = this.online;
    const claim = (): void => void this.submit();
    const signIn = {
      label: 'Sign in',
      take: () => this.online.openAccount({ name: owner ?? undefined, onSignedIn: claim }),
    };
    if (unranked) return null;
    if (owner === null) return account.session ? { label: 'Send', take: claim } : signIn;
    if (!sent || !outbox.holds(sent)) return null;
    if (account.session?.name !== owner) return signIn;
    return outbox.holdUp ? { label: 'Try again', take: () => outbox.retry() } : null;
  }

  /** Puts the game in the outbox, if someone is signed in and it isn't there already. */
  private async submit(): Promise<void> {
    const { account, outbox } = this.online;
    const name = account.session?.name;
    if (name === undefined || this.unranked || this.owner !== null) return this.refresh();
    this.owner = name;
    void this.refresh();
    try {
      this.sent = outbox.add(name, this.game.score, await replayHash(this.game.recording));
      await outbox.send();
    } catch (error) {
      if (!(error instanceof BadReplay)) throw error;
      this.unranked = error.message;
      await this.refresh();
    }
  }

  private describe(): string {
    const { unranked, owner, sent } = this;
    const { account, outbox } = this.online;
    if (unranked) return `Not sent. ${unranked}`;
    if (owner === null) return account.session ? "It isn't sent yet." : 'Sign in to send it.';
    if (!sent) return 'Sending…';
    if (!outbox.holds(sent)) {
      const outcome = outbox.outcomeOf(sent);
      if (!outcome) return "This browser can't tell whether it was saved.";
      return outcome.refusal ? `Not saved. ${outcome.refusal}` : 'Saved.';
    }
    if (account.session?.name !== owner) {
      const why = account.session ? `${owner} played this game.` : 'Your session has ended.';
      return `${why} Sign in as ${owner} to send it.`;
    }
    if (!outbox.holdUp) return 'Sending…';
    return outbox.isKept(sent)
      ? `${outbox.holdUp} Your game is kept, and will be sent later.`
      : `${outbox.holdUp} This browser can't keep your game: leave the page open until it is sent.`;
  }
}
