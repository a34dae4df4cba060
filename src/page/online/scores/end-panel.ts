import { BadReplay } from '../../../formats/replay/faults';
import { replayHash } from '../../../formats/replay/replay-link';
import { element } from '../../../play/dom';
import { type BoardId, dateInName, Rank } from '../../../server/protocol/api';
import { soleLevel, whyUnranked } from '../../../rules/ranking';
import type { FinishedGame, OnlineRanking } from '../../ui/ranking-list';
import type { SignInRequest } from '../account/account';
import { explain } from '../client';
import type { Services } from '../services';
import type { WaitingGame } from './outbox';
import { describeBest, fetchStandings, NO_STANDINGS, standingRows } from './standings';

/** Sends one finished game to the leaderboard, and shows how that goes and the board's top ten. */
export class EndPanel implements OnlineRanking {
  private readonly news = Object.assign(element('p', 'hint'), { id: 'end-status' });
  private readonly button = Object.assign(element('button'), { id: 'end-sign-in' });
  readonly status = element('div', 'standing', this.news, this.button);
  readonly list = element('ol', 'ranking named', ...standingRows(NO_STANDINGS));
  readonly title: string;
  private readonly board: BoardId;
  /** Why it isn't sent. */
  private unranked: string | undefined;
  /** Whose game it is. Null until a signed-out player signs in. */
  private owner: string | null = null;
  private sent?: WaitingGame;
  /** Answers may arrive out of order, and only the latest request's is shown. */
  private latest = {};

  constructor(
    private readonly services: Services,
    private readonly game: FinishedGame,
    private readonly askToSignIn: (request: SignInRequest) => void,
  ) {
    const { rules } = game.recording.setup;
    const level = soleLevel(game.recording.setup);
    this.board = { rules: rules.id, daily: game.isDaily && level ? dateInName(level) : undefined };
    this.unranked = whyUnranked(game.recording, this.board.daily)?.message;
    this.title = game.isDaily ? 'Daily top ten' : 'Online top ten';
    this.news.setAttribute('role', 'status');
    this.list.id = 'online-top-ten';
    this.list.setAttribute('aria-label', 'Online top ten');
    this.button.onclick = () => this.nextStep()?.take();
    void this.submit();
  }

  async refresh(): Promise<void> {
    const { services, board, owner, unranked, sent } = this;
    const request = (this.latest = {});
    const say = (news = ''): void =>
      void (this.news.textContent = `${news} ${this.describe()}`.trim());
    const isUnclaimed = owner === null && !unranked;
    const isWaiting = sent !== undefined && services.outbox.holds(sent);
    const step = this.nextStep();
    if (!step && this.button.matches(':focus')) this.game.focusMainButton();
    this.button.hidden = !step;
    this.button.textContent = step?.label ?? '';
    this.status.classList.toggle('with-button', !!step);
    say();
    // Asking now would only show the board as it was before this game.
    if (owner !== null && !unranked && !sent) return;
    try {
      const query = { ...board, score: this.game.score };
      const [standings, newcomer] = await Promise.all([
        fetchStandings(services, board),
        isUnclaimed && services.client.json(Rank, 'leaderboard/rank', { query }),
      ]);
      if (request !== this.latest) return;
      this.list.replaceChildren(...standingRows(standings));
      // Two very short games can be the same one, and only the first to be sent is saved.
      if (newcomer) say(`This would rank #${newcomer.rank}, if nobody has sent the same game.`);
      else if (standings.best && !isWaiting) this.news.append(` ${describeBest(standings.best)}`);
    } catch (error) {
      const reason = explain(error);
      if (request === this.latest && !isWaiting) say(reason);
    }
  }

  /** What the player can do to get the game saved, if it needs them. */
  private nextStep(): { label: string; take(): void } | null {
    const { owner, unranked, sent } = this;
    const { account, outbox } = this.services;
    const claim = (): void => {
      this.game.focusMainButton();
      void this.submit();
    };
    const signIn = {
      label: 'Sign in',
      take: () => this.askToSignIn({ name: owner ?? undefined, onSignedIn: claim }),
    };
    if (unranked) return null;
    if (owner === null) return account.session ? { label: 'Send', take: claim } : signIn;
    if (!sent || !outbox.holds(sent)) return null;
    if (account.session?.name !== owner) return signIn;
    return outbox.holdUp ? { label: 'Try again', take: () => outbox.retry() } : null;
  }

  /** Puts the game in the outbox, if someone is signed in and it isn't there already. */
  private async submit(): Promise<void> {
    const { account, outbox } = this.services;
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
    const { account, outbox } = this.services;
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
