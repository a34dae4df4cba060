import { html, type TemplateResult } from 'lit-html';
import { range } from 'lodash-es';
import { RULE_SETS } from '../../../rules/rule-sets';
import { DAILY_GRACE_DAYS, type Entry } from '../../../server/protocol/api';
import { DAY_MS, dateAt } from '../../storage/daily';
import { picker, type PickerOption } from '../../ui/picker';
import type { Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { explain } from '../client';
import type { Online } from '../online';
import {
  describeBest,
  fetchStandings,
  NO_STANDINGS,
  standingRows,
  type Standings,
} from './standings';

/** Shows the server's top tens. Each entry is a button that plays its game. */
export class LeaderboardScene implements Scene {
  private readonly mazes = boardMazes();
  /** `daily` is the date of a daily maze, or '' for the rule set's own mazes. */
  private board: { rules: string; daily: string };
  private standings = NO_STANDINGS;
  private status = '';
  /** Answers may arrive out of order, and only the latest request's is shown. */
  private latest = {};
  private lifetime: AbortSignal | null = null;

  constructor(
    private readonly online: Online,
    rules: string,
    isDaily: boolean,
  ) {
    this.board = { rules, daily: this.mazes[isDaily ? 1 : 0].value };
    this.load();
  }

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.online.display;
    mounted.setPhase('online');
    if (this.lifetime) screens.showAgain(this.view);
    else screens.show(this.view);
    this.lifetime = signal;
  }

  showError(message: string): void {
    this.status = message;
    this.online.display.screens.redraw();
  }

  async refresh(): Promise<void> {
    const request = (this.latest = {});
    const board = { rules: this.board.rules, daily: this.board.daily || undefined };
    try {
      const standings = await fetchStandings(this.online, board);
      if (request === this.latest) this.show(standings, summarize(standings));
    } catch (error) {
      const reason = explain(error);
      if (request === this.latest) this.show(NO_STANDINGS, reason);
    }
  }

  private readonly view: View = () => {
    const watchButton = (entry: Entry, content: TemplateResult): TemplateResult =>
      html`<button @click=${() => this.watch(entry)}>
        <span class="unseen">Watch </span>${content}
      </button>`;
    return html`
      <section id="leaderboard" class="screen dialog compact" aria-labelledby="leaderboard-heading">
        <h2 id="leaderboard-heading">Leaderboard</h2>
        <div class="menu">
          ${picker({
            id: 'board-rules',
            label: 'Rules',
            options: RULE_SETS.map(({ id, name }) => ({ value: id, label: name })),
            value: this.board.rules,
            onPick: (rules) => this.load({ rules }),
            autofocus: true,
          })}
          ${picker({
            id: 'board-maze',
            label: 'Maze',
            options: this.mazes,
            value: this.board.daily,
            onPick: (daily) => this.load({ daily }),
          })}
        </div>
        <ol id="board-entries" class="ranking named" aria-label="Top ten">
          ${standingRows(this.standings, watchButton)}
        </ol>
        <p id="board-status" class="hint" role="status">${this.status}</p>
        <div class="menu">
          <div class="row">
            <button id="board-refresh" @click=${() => this.load()}>Refresh</button>
            <button id="board-back" @click=${this.online.display.back}>Back</button>
          </div>
        </div>
      </section>
    `;
  };

  /** Loads the board again, after a change to which one is shown if there is any. */
  private load(change?: { rules: string } | { daily: string }): void {
    this.board = { ...this.board, ...change };
    this.show(NO_STANDINGS, 'Loading…');
    void this.online.outbox.send();
    void this.refresh();
  }

  private show(standings: Standings, status: string): void {
    this.standings = standings;
    this.status = [status, ...this.outboxNews()].join(' ');
    this.online.display.screens.redraw();
  }

  private outboxNews(): string[] {
    const { outbox, account } = this.online;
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
      const text = await this.online.client.text(`replays/${encodeURIComponent(id)}`);
      if (!this.lifetime?.aborted) this.online.actions.watch(text, name);
    } catch (error) {
      this.showError(explain(error));
    }
  }
}

function summarize({ top, best }: Standings): string {
  if (top.length === 0) return 'No scores here yet. Be the first.';
  return `${best ? describeBest(best) : ''} Pick a game to watch it.`.trim();
}

/** The built-in mazes, and then each daily maze that still takes scores, today's first. */
function boardMazes(): PickerOption<string>[] {
  const days = range(DAILY_GRACE_DAYS + 1).map((age) => {
    const date = dateAt(Date.now() - age * DAY_MS);
    return { value: date, label: age === 0 ? "Today's maze" : `Daily ${date}` };
  });
  return [{ value: '', label: 'Built-in mazes' }, ...days];
}
