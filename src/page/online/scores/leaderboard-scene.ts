import type { Command } from '../../../play/input/controls';
import type { Entry } from '../../../server/protocol/api';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { explain } from '../client';
import type { Services } from '../services';
import { boardMazes, type LeaderboardModel, leaderboardScreen } from './leaderboard-screen';
import { describeBest, fetchStandings, NO_STANDINGS, type Standings } from './standings';

export interface LeaderboardActions {
  /** Plays the text of a replay file. */
  watch(text: string, player: string): void;
  back(): void;
}

/** Shows the server's top tens. Each entry is a button that plays its game. */
export class LeaderboardScene implements Scene {
  private model: LeaderboardModel;
  /** Answers may arrive out of order, and only the latest request's is shown. */
  private latest = {};
  private lifetime: AbortSignal | null = null;

  constructor(
    private readonly display: Display,
    private readonly services: Services,
    first: { rules: string; isDaily: boolean },
    private readonly actions: LeaderboardActions,
  ) {
    const mazes = boardMazes();
    const daily = mazes[first.isDaily ? 1 : 0].value;
    this.model = { rules: first.rules, daily, mazes, standings: NO_STANDINGS, status: '' };
    this.load();
  }

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    mounted.setPhase('online');
    if (this.lifetime) screens.showAgain(this.view);
    else screens.show(this.view);
    this.lifetime = signal;
  }

  command(command: Command): void {
    if (command === 'back') this.actions.back();
  }

  showError(message: string): void {
    this.model = { ...this.model, status: message };
    this.display.screens.redraw();
  }

  async refresh(): Promise<void> {
    const request = (this.latest = {});
    const board = { rules: this.model.rules, daily: this.model.daily || undefined };
    try {
      const standings = await fetchStandings(this.services, board);
      if (request === this.latest) this.show(standings, summarize(standings));
    } catch (error) {
      const reason = explain(error);
      if (request === this.latest) this.show(NO_STANDINGS, reason);
    }
  }

  private readonly view: View = () =>
    leaderboardScreen(this.model, {
      load: (change) => this.load(change),
      watch: (entry) => this.watch(entry),
      back: this.actions.back,
    });

  private load(change?: Partial<LeaderboardModel>): void {
    this.model = { ...this.model, ...change };
    this.show(NO_STANDINGS, 'Loading…');
    void this.services.outbox.send();
    void this.refresh();
  }

  private show(standings: Standings, status: string): void {
    this.model = { ...this.model, standings, status: [status, ...this.outboxNews()].join(' ') };
    this.display.screens.redraw();
  }

  private outboxNews(): string[] {
    const { outbox, account } = this.services;
    const name = account.session?.name ?? account.expiredName ?? undefined;
    const { length } = outbox.waitingFor(name);
    const waiting =
      length === 1
        ? 'One of your games is waiting to be sent.'
        : `${length} of your games are waiting to be sent.`;
    const refused = outbox.outcomes.findLast(({ game, refusal }) => refusal && game.name === name);
    return [
      ...(length > 0 ? [waiting] : []),
      ...(refused ? [`Your ${refused.game.score} wasn't saved. ${refused.refusal}`] : []),
      ...(account.expiredName === null ? [] : ['Your session has ended.']),
    ];
  }

  private async watch({ id, name }: Entry): Promise<void> {
    try {
      const text = await this.services.client.text(`replays/${encodeURIComponent(id)}`);
      if (!this.lifetime?.aborted) this.actions.watch(text, name);
    } catch (error) {
      this.showError(explain(error));
    }
  }
}

function summarize({ top, best }: Standings): string {
  if (top.length === 0) return 'No scores here yet. Be the first.';
  return `${best ? describeBest(best) : ''} Pick a game to watch it.`.trim();
}
