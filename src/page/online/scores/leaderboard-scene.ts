import { Component, element } from '../../../play/dom';
import type { Command } from '../../../play/input/controls';
import type { Display, Scene } from '../../ui/scene';
import { DAILY_GRACE_DAYS, type Entry } from '../../../server/protocol/api';
import { RULE_SETS } from '../../../rules/rule-sets';
import { explain } from '../client';
import type { Services } from '../services';
import markup from './leaderboard.html';
import {
  describeBest,
  fetchStandings,
  NO_STANDINGS,
  standingRows,
  type Standings,
} from './standings';

const DAY_MS = 24 * 60 * 60 * 1000;

export interface LeaderboardActions {
  /** Plays the text of a replay file. */
  watch(text: string, player: string): void;
  back(): void;
}

/** The server's top tens, each entry a button that plays its game. */
export class LeaderboardScene extends Component implements Scene {
  private readonly rules: HTMLSelectElement;
  private readonly maze: HTMLSelectElement;
  /** Answers may arrive out of order, and only the latest request's is shown. */
  private latest = {};
  private lifetime: AbortSignal | null = null;

  constructor(
    private readonly display: Display,
    private readonly services: Services,
    first: { rules: string; isDaily: boolean },
    private readonly actions: LeaderboardActions,
  ) {
    super(markup);
    const { part } = this;
    const days = Array.from({ length: DAILY_GRACE_DAYS + 1 }, (_, age) => {
      const date = new Date(Date.now() - age * DAY_MS).toISOString().slice(0, 10);
      return new Option(age === 0 ? "Today's maze" : `Daily ${date}`, date);
    });
    this.rules = part('board-rules');
    this.rules.append(...RULE_SETS.map(({ id, name }) => new Option(name, id)));
    this.rules.value = first.rules;
    this.maze = part('board-maze');
    this.maze.append(new Option('Built-in mazes', ''), ...days);
    this.maze.selectedIndex = first.isDaily ? 1 : 0;
    this.rules.onchange = this.maze.onchange = part('board-refresh').onclick = () => this.reload();
    part('board-back').onclick = actions.back;
    this.reload();
  }

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    mounted.setPhase('online');
    if (this.lifetime) screens.showAgain(this.root);
    else screens.show(this.root, this.rules);
    this.lifetime = signal;
  }

  command(command: Command): void {
    if (command === 'back') this.actions.back();
  }

  showError(message: string): void {
    this.part('board-status').textContent = message;
  }

  async refresh(): Promise<void> {
    const request = (this.latest = {});
    const board = { rules: this.rules.value, daily: this.maze.value || undefined };
    try {
      const standings = await fetchStandings(this.services, board);
      if (request === this.latest) this.show(standings, summarize(standings));
    } catch (error) {
      const reason = explain(error);
      if (request === this.latest) this.show(NO_STANDINGS, reason);
    }
  }

  private reload(): void {
    this.show(NO_STANDINGS, 'Loading…');
    void this.services.outbox.send();
    void this.refresh();
  }

  private show(standings: Standings, status: string): void {
    const list = this.part('board-entries');
    const focused = list.querySelector(':focus');
    list.replaceChildren(...standingRows(standings, (entry, parts) => [this.button(entry, parts)]));
    if (focused) (list.querySelector<HTMLElement>(`#${focused.id}`) ?? this.rules).focus();
    this.part('board-status').textContent = [status, ...this.outboxNews()].join(' ');
  }

  private outboxNews(): string[] {
    const { outbox, account } = this.services;
    const name = account.session?.name ?? account.expiredName ?? undefined;
    const { length } = outbox.waitingFor(name);
    const games = length === 1 ? 'One of your games is' : `${length} of your games are`;
    const refused = outbox.outcomes.findLast(({ game, refusal }) => refusal && game.name === name);
    return [
      ...(length > 0 ? [`${games} waiting to be sent.`] : []),
      ...(refused ? [`Your ${refused.game.score} wasn't saved. ${refused.refusal}`] : []),
      ...(account.expiredName === null ? [] : ['Your session has ended.']),
    ];
  }

  private button(entry: Entry, parts: (Node | string)[]): HTMLElement {
    const button = element('button', '', element('span', 'unseen', 'Watch '), ...parts);
    button.id = `entry-${entry.id}`;
    button.onclick = () => this.watch(entry);
    return button;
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
