import type { Game } from '../../engine/game';
import type { Recording } from '../../engine/recording';
import type { Choice } from '../../page/choice';
import { byId, element } from '../../page/dom';
import { type Board, dateInName, Rank } from '../../protocol/api';
import { BadReplay } from '../../formats/replay/faults';
import { replayHash } from '../../formats/replay/replay-link';
import type { AccountScreen } from '../account/account-screen';
import { explain } from '../client';
import type { Services } from '../services';
import type { WaitingGame } from './outbox';
import { describeBest, fetchStandings, NO_STANDINGS, rankingRows } from './standings';

/** The game that has just ended, and how far it has got towards the leaderboard. */
interface Ending {
  readonly recording: Recording;
  readonly score: number;
  readonly board: Board;
  /** Why it isn't sent. */
  unranked: string | null;
  /** Whose game it is. Null until a signed-out player signs in. */
  owner: string | null;
  sent?: WaitingGame;
}

/** The server's part of the end screen: its top ten, and what became of this game. */
export class EndPanel {
  private readonly status = Object.assign(element('p', 'hint'), { id: 'end-status' });
  private readonly signIn = Object.assign(element('button', '', 'Sign in'), { id: 'end-sign-in' });
  private readonly onlineTab = element('button');
  private readonly localTab = element('button', '', 'This browser');
  private readonly list = element('ol', 'ranking named');
  private readonly parts = [
    element('div', 'standing', this.status, this.signIn),
    element('div', 'tabs', this.onlineTab, this.localTab),
    this.list,
  ];
  private ending: Ending | null = null;
  /** Answers may arrive out of order, and only the latest request's is shown. */
  private latest = {};

  constructor(
    private readonly services: Services,
    accountScreen: AccountScreen,
  ) {
    this.status.setAttribute('role', 'status');
    this.list.id = 'online-top-ten';
    this.list.setAttribute('aria-label', 'Online top ten');
    this.onlineTab.onclick = () => this.showOnline(true);
    this.localTab.onclick = () => this.showOnline(false);
    // Initials belong to this browser's list, which shows them as they are typed.
    byId('initials').addEventListener('input', () => this.showOnline(false));
    byId('initials-form').addEventListener('submit', () => this.showOnline(true));
    this.signIn.onclick = () => {
      const { ending } = this;
      const claim = (): void => {
        if (!byId('end').hidden) byId('again').focus();
        if (ending) void this.submit(ending);
      };
      // The player may have signed in from another tab.
      if (services.account.session) claim();
      else accountScreen.open(claim);
    };
  }

  show({ state, rules }: Game, recording: Recording, { source }: Choice): void {
    const { level } = recording.setup;
    const daily = source === 'daily' && level ? dateInName(level) : undefined;
    const board = { rules: rules.id, daily };
    const unranked = whyUnranked(recording, board);
    this.ending = { recording, score: state.score, board, unranked, owner: null };
    this.onlineTab.textContent = daily ? 'Daily top ten' : 'Online top ten';
    this.list.replaceChildren(...rankingRows(NO_STANDINGS));
    byId('end-extra').replaceChildren(...this.parts);
    this.showOnline(true);
    void this.submit(this.ending);
  }

  async refresh(): Promise<void> {
    const { ending, services } = this;
    const request = (this.latest = {});
    if (!ending || !this.list.isConnected) return;
    const say = (news = ''): void =>
      void (this.status.textContent = `${news} ${this.describe(ending)}`.trim());
    const isUnclaimed = ending.owner === null && ending.unranked === null;
    const isWaiting = ending.sent !== undefined && services.outbox.holds(ending.sent);
    const isStranded = isWaiting && !services.account.session;
    if (!isUnclaimed && !isStranded && this.signIn.matches(':focus')) byId('again').focus();
    this.signIn.hidden = !isUnclaimed && !isStranded;
    this.signIn.textContent = services.account.session ? 'Save' : 'Sign in';
    say();
    // Asking now would only show the board as it was before this game.
    if (ending.owner !== null && !ending.unranked && !ending.sent) return;
    try {
      const query = { ...ending.board, score: ending.score };
      const [standings, newcomer] = await Promise.all([
        fetchStandings(services, ending.board),
        isUnclaimed && services.client.json(Rank, 'leaderboard/rank', { query }),
      ]);
      if (request !== this.latest) return;
      this.list.replaceChildren(...rankingRows(standings));
      if (newcomer) say(`This would rank #${newcomer.rank}.`);
      else if (standings.best && !isWaiting) this.status.append(` ${describeBest(standings.best)}`);
    } catch (error) {
      const reason = explain(error);
      if (request === this.latest && !isWaiting) say(reason);
    }
  }

  /** Puts the game in the outbox, if someone is signed in and it isn't there already. */
  private async submit(ending: Ending): Promise<void> {
    const { account, outbox } = this.services;
    const name = account.session?.name;
    if (name === undefined || ending.unranked || ending.owner !== null) return this.refresh();
    ending.owner = name;
    void this.refresh();
    try {
      ending.sent = outbox.add(name, ending.score, await replayHash(ending.recording));
      await outbox.send();
    } catch (error) {
      if (!(error instanceof BadReplay)) throw error;
      ending.unranked = error.message;
      await this.refresh();
    }
  }

  private describe({ unranked, owner, sent }: Ending): string {
    const { account, outbox } = this.services;
    if (unranked) return `Not sent. ${unranked}`;
    if (owner === null) return account.session ? "It isn't saved yet." : 'Sign in to save it.';
    if (!sent) return 'Sending…';
    if (!outbox.holds(sent)) {
      const outcome = outbox.outcomeOf(sent);
      // Without an outcome, it was another tab that heard the answer.
      return !outcome ? 'Sent.' : outcome.refusal ? `Not saved. ${outcome.refusal}` : 'Saved.';
    }
    if (account.session?.name !== owner) {
      return `Your session has ended. Sign in as ${owner} to save this game.`;
    }
    if (!outbox.holdUp) return 'Sending…';
    return outbox.isKept(sent)
      ? `${outbox.holdUp} Your game is kept, and will be sent later.`
      : `${outbox.holdUp} This browser can't keep your game: leave the page open until it is sent.`;
  }

  private showOnline(isOnline: boolean): void {
    if (!this.list.isConnected) return;
    this.onlineTab.setAttribute('aria-pressed', String(isOnline));
    this.localTab.setAttribute('aria-pressed', String(!isOnline));
    this.list.hidden = !isOnline;
    byId('top-ten').hidden = isOnline;
  }
}

function whyUnranked({ assisted, setup }: Recording, { daily }: Board): string | null {
  if (assisted) return "Assisted games aren't ranked.";
  if (setup.level && !daily) return "Custom mazes aren't ranked.";
  return setup.startLevel > 1 ? "Late starts aren't ranked." : null;
}
