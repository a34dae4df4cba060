import { html, nothing, type TemplateResult } from 'lit-html';
import { nameOfSource, type Source } from '../../picking/source';
import type { ScoreEntry } from '../../storage/scores';
import { hint } from '../../ui/notes';
import { picker } from '../../ui/picker';
import type { Shelf } from '../gallery/shelves';
import { scoreList } from './score-list';

export interface ScoresModel {
  readonly shelves: readonly Shelf[];
  readonly source: Source;
  /** Empty for a game of one maze, which has only one top ten. */
  readonly mazeNames: readonly string[];
  /** The number of the maze whose scores are shown, or 0 for the whole game. */
  readonly maze: number;
  readonly entries: readonly ScoreEntry[];
  readonly remark: string;
  /** The best game whose replay is kept. */
  readonly best?: { readonly score: number; watch(): void; send(): void };
  readonly note: HTMLElement;
}

export interface ScoresButtons {
  pickGame(source: Source): void;
  pickMaze(maze: number): void;
  back(): void;
}

export function scoresScreen(model: ScoresModel, buttons: ScoresButtons): TemplateResult {
  const games = model.shelves.flatMap(([group, cards]) =>
    cards.map(({ source, name }) => ({ value: source, label: name, group })),
  );
  const picked = games.find(({ value }) => nameOfSource(value) === nameOfSource(model.source));
  const mazes = ['Whole game', ...model.mazeNames].map((label, value) => ({ label, value }));
  return html`
    <section id="scores" class="screen dialog" aria-labelledby="scores-heading">
      <h2 id="scores-heading">Scores</h2>
      <div class="menu">
        ${picker({
          id: 'scores-game',
          label: 'Game',
          options: games,
          value: picked?.value ?? model.source,
          onPick: buttons.pickGame,
          autofocus: true,
        })}
        ${picker({ id: 'scores-maze', label: 'Maze', options: mazes, value: model.maze, onPick: buttons.pickMaze })}
      </div>
      <div id="scores-found">
        ${scoreList('scores-list', model.entries)} ${hint('scores-remark', model.remark, 'status')}
      </div>
      <div id="scores-menu" class="menu">
        ${model.best ? bestRun(model.best) : nothing} ${model.note}
        <button id="close-scores" class="link" @click=${buttons.back}>Back <kbd>Esc</kbd></button>
      </div>
    </section>
  `;
}

function bestRun({ score, watch, send }: NonNullable<ScoresModel['best']>): TemplateResult {
  return html`
    <div id="best-run" class="row">
      <button id="watch-best" @click=${watch}>Watch ${score}</button>
      <button id="send-best" @click=${send}>Challenge a friend</button>
    </div>
  `;
}
