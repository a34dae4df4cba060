import { byId, element } from '../../page/dom';
import type { Command } from '../../page/input/controls';
import { addScreens } from '../../page/lazy';
import type { Scene } from '../../page/scenes/scene';
import { DAILY_GRACE_DAYS, type Entry } from '../../protocol/api';
import { RULE_SETS } from '../../rules/rule-sets';
import { explain } from '../client';
import type { Services } from '../services';
import markup from './leaderboard.html';
import {
  describeBest,
  fetchStandings,
  NO_STANDINGS,
  rankingRows,
  type Standings,
} from './standings';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The server's top tens, each entry a button that plays its game. */
export class LeaderboardScene implements Scene {
  private readonly rules: HTMLSelectElement;
  private readonly maze: HTMLSelectElement;
  /** Answers may arrive out of order, and only the latest request's is shown. */
  private latest = {};

  constructor(private readonly services: Services) {
    addScreens(markup);
    this.rules = byId('board-rules');
    this.maze = byId('board-maze');
    this.rules.append(...RULE_SETS.map(({ id, name }) => new Option(name, id)));
    this.rules.onchange = this.maze.onchange = byId('board-refresh').onclick = () => this.reload();
    byId('board-back').onclick = () => this.command('back');
  }

  /** Starts at the board of what the title screen has chosen. */
  open(): void {
    const { app } = this.services;
    const days = Array.from({ length: DAILY_GRACE_DAYS + 1 }, (_, age) => {
      const date = new Date(Date.now() - age * DAY_MS).toISOString().slice(0, 10);
      return new Option(age === 0 ? "Today's maze" : `Daily ${date}`, date);
    });
    this.maze.replaceChildren(new Option('Built-in mazes', ''), ...days);
    this.maze.selectedIndex = app.choice.source === 'daily' ? 1 : 0;
    this.rules.value = app.choice.rules.id;
    app.go(this);
    this.reload();
  }

  enter(): void {
    const { app } = this.services;
    app.setPhase('online');
    app.screens.show(byId('leaderboard'), this.rules);
  }

  command(command: Command): void {
    if (command === 'back') this.services.app.showTitle();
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
    const list = byId('board-entries');
    const focused = list.querySelector(':focus');
    list.replaceChildren(...rankingRows(standings, (entry, parts) => [this.button(entry, parts)]));
    if (focused) (document.getElementById(focused.id) ?? this.rules).focus();
    byId('board-status').textContent = [status, ...this.outboxNews()].join(' ');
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
    button.onclick = () => this.watch(entry.id);
    return button;
  }

  private async watch(id: string): Promise<void> {
    const { app, client } = this.services;
    const say = (status: string): void => void (byId('board-status').textContent = status);
    const comeBack = (): void => {
      app.go(this);
      document.getElementById(`entry-${id}`)?.focus();
    };
    try {
      const text = await client.text(`replays/${encodeURIComponent(id)}`);
      if (app.scene !== this) return;
      app.load(import('./watch-entry'), 'replay', async ({ watchEntry }) => {
        const fault = await watchEntry(app, text, comeBack);
        if (fault) say(fault);
      });
    } catch (error) {
      say(explain(error));
    }
  }
}

function summarize({ top, best }: Standings): string {
  if (top.length === 0) return 'No scores here yet. Be the first.';
  return `${best ? describeBest(best) : ''} Pick a game to watch it.`.trim();
}
