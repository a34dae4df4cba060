import { html, nothing, type TemplateResult } from 'lit-html';
import type { KeyBindings } from '../../../play/input/bindings';
import { hint, notice } from '../../ui/notes';
import { ghostList } from './ghost-list';
import type { Introduction } from './introduction';

export interface TitleModel extends Introduction {
  readonly logo: HTMLElement;
  /** The best score, the level that the game starts from, or the day's results. */
  readonly record: TemplateResult | string;
  /** What a lowered Speed means for this game, or ''. */
  readonly speedRemark: string;
  /** What the Daily button says under its name. */
  readonly dailyNews: string;
  /** The game is someone else's, so the editor opens a copy of it. */
  readonly canRemix: boolean;
  readonly canPlay: boolean;
  readonly notice: string;
  readonly keys: KeyBindings;
  readonly isReadyOffline: boolean;
}

export interface TitleButtons {
  play(): void;
  pickDaily(): void;
  edit(): void;
  openMazes(): void;
  openScores(): void;
  openSettings(): void;
  openMore(): void;
}

export function titleScreen(model: TitleModel, buttons: TitleButtons): TemplateResult {
  const { title, author, keys } = model;
  return html`
    <section id="title" class="screen" aria-label="Title screen">
      <div id="logo" aria-hidden="true">${model.logo}</div>
      ${ghostList(model.ghosts)}
      <div id="pack-heading">
        <h2 id="pack-title" dir="auto" title=${title}>${title}</h2>
        ${hint('pack-author', author ? html`by <bdi>${author}</bdi>` : nothing)}
        ${hint('rules-summary', model.summary)}
        <div id="pack-record">${model.record}</div>
        ${hint('speed-remark', model.speedRemark)}
      </div>
      ${notice('notice', model.notice)} ${menu(model, buttons)}
      <ul id="keys" class="for-keyboard">
        <li>
          <kbd>←</kbd><kbd>↑</kbd><kbd>↓</kbd><kbd>→</kbd> or
          <kbd>${keys.labelOf('steer')}</kbd> steer
        </li>
        <li><kbd>${keys.labelOf('pause')}</kbd> pause</li>
        <li><kbd>${keys.labelOf('mute')}</kbd> mute</li>
      </ul>
      <p class="hint for-touch">Swipe anywhere, or use the pad, to steer.</p>
      ${hint('offline-ready', model.isReadyOffline ? 'Ready to play offline' : '', 'status')}
    </section>
  `;
}

function menu({ canPlay, canRemix, dailyNews }: TitleModel, buttons: TitleButtons): TemplateResult {
  const edit = canRemix
    ? html`Remix <small>this game</small>`
    : html`Create <small>your own</small>`;
  return html`
    <div class="menu">
      <button id="play" class="primary" ?disabled=${!canPlay} @click=${buttons.play}>
        Play <kbd>Enter</kbd>
      </button>
      <div id="title-ways">
        <button id="open-daily" @click=${buttons.pickDaily}>
          Daily <small id="daily-news">${dailyNews}</small>
        </button>
        <button id="open-mazes" @click=${buttons.openMazes}>Mazes <small>and modes</small></button>
        <button id="edit" @click=${buttons.edit}>${edit}</button>
      </div>
      <div class="links">
        <button id="open-scores" class="link" @click=${buttons.openScores}>Scores</button>
        <button id="title-settings" class="link" @click=${buttons.openSettings}>Settings</button>
        <button id="open-more" class="link" @click=${buttons.openMore}>More</button>
      </div>
    </div>
  `;
}
