import { html, type TemplateResult } from 'lit-html';
import { range } from 'lodash-es';
import { RULE_SETS } from '../../../rules/rule-sets';
import { DAILY_GRACE_DAYS, type Entry } from '../../../server/protocol/api';
import { picker, type PickerOption } from '../../ui/picker';
import { standingRows, type Standings } from './standings';

const DAY_MS = 24 * 60 * 60 * 1000;

export interface LeaderboardModel {
  readonly rules: string;
  /** The date of a daily maze, or '' for the rule set's own mazes. */
  readonly daily: string;
  readonly mazes: readonly PickerOption<string>[];
  readonly standings: Standings;
  readonly status: string;
}

export interface LeaderboardScreenActions {
  /** Loads the board again, after a change to which one is shown if there is any. */
  load(change?: { rules: string } | { daily: string }): void;
  watch(entry: Entry): void;
  back(): void;
}

/** The built-in mazes, and then each daily maze that still takes scores, today's first. */
export function boardMazes(): PickerOption<string>[] {
  const days = range(DAILY_GRACE_DAYS + 1).map((age) => {
    const date = new Date(Date.now() - age * DAY_MS).toISOString().slice(0, 10);
    return { value: date, label: age === 0 ? "Today's maze" : `Daily ${date}` };
  });
  return [{ value: '', label: 'Built-in mazes' }, ...days];
}

export function leaderboardScreen(
  model: LeaderboardModel,
  { load, watch, back }: LeaderboardScreenActions,
): TemplateResult {
  const watchButton = (entry: Entry, content: TemplateResult): TemplateResult =>
    html`<button @click=${() => watch(entry)}>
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
          value: model.rules,
          onPick: (rules) => load({ rules }),
          autofocus: true,
        })}
        ${picker({
          id: 'board-maze',
          label: 'Maze',
          options: model.mazes,
          value: model.daily,
          onPick: (daily) => load({ daily }),
        })}
      </div>
      <ol id="board-entries" class="ranking named" aria-label="Top ten">
        ${standingRows(model.standings, watchButton)}
      </ol>
      <p id="board-status" class="hint" role="status">${model.status}</p>
      <div class="menu">
        <div class="row">
          <button id="board-refresh" @click=${() => load()}>Refresh</button>
          <button id="board-back" @click=${back}>Back</button>
        </div>
      </div>
    </section>
  `;
}
