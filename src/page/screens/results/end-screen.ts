import { html, nothing, type TemplateResult } from 'lit-html';
import { classMap } from 'lit-html/directives/class-map.js';
import { live } from 'lit-html/directives/live.js';
import { type Ref, ref } from 'lit-html/directives/ref.js';
import { topTen } from '../../storage/scores';
import { hint } from '../../ui/notes';
import type { OnlineRanking } from '../../ui/online-ranking';
import type { ShareNote } from '../../ui/share-note';
import { dailyPanel } from '../daily/daily-panel';
import { scoreList } from '../scores/score-list';
import type { EndedGame } from './ending';
import { describeOutcome, describeRecord, describeVerdict } from './outcome';
import { figureList, parade } from './victory';

/** Whose top ten is shown. Without a server, it is always this browser's. */
export type Tab = 'online' | 'local';

export interface EndModel {
  readonly ended: EndedGame;
  readonly online?: OnlineRanking;
  readonly tab: Tab;
  /** Set while the player is asked for initials. */
  readonly initials?: { readonly typed: string; readonly field: Ref<HTMLInputElement> };
  readonly note: ShareNote;
  readonly dailyNote: ShareNote;
}

export interface EndButtons {
  playAgain(): void;
  exit(): void;
  showTab(tab: Tab): void;
  typeInitials(typed: string): void;
  saveInitials(): void;
  challenge(): void;
  watchReplay(): void;
  saveReplay(): void;
  copyReplay(): void;
}

/** How a game went, where it ranks, and the ways to share it. A victory fills the screen. */
export function endScreen(model: EndModel, buttons: EndButtons): TemplateResult {
  const { ended, online, initials } = model;
  const victory = !ended.results && ended.live.game.state.phase === 'won';
  const classes = { screen: true, victory, dialog: !victory, online: !!online };
  return html`
    <section id="end" class=${classMap(classes)} aria-labelledby="end-heading">
      <div id="end-summary">${summary(model, victory)}</div>
      <div id="end-ranks">
        ${initials ? initialsForm(initials, buttons) : nothing} ${rankings(model, buttons)}
      </div>
      ${menu(model, buttons)}
    </section>
  `;
}

function summary({ ended, dailyNote }: EndModel, isVictory: boolean): TemplateResult {
  const {
    live: { game },
    mode: { rival },
    keeper: { kept },
    results,
  } = ended;
  const { score } = game.state;
  const { heading, remark } = describeOutcome(game);
  const top = html`
    <h2 id="end-heading">${results?.heading ?? heading}</h2>
    <div id="final-score" class="big-score">${score}</div>
  `;
  if (results) return html`${top}${results.details}`;
  return html`
    ${isVictory ? parade(game) : nothing} ${top}
    ${rival ? html`<h3 id="verdict">${describeVerdict(score, rival, kept)}</h3>` : nothing}
    ${hint('end-remark', `${remark} ${describeRecord(ended)}`.trim())}
    ${isVictory ? figureList(ended) : nothing}
    ${kept.day ? dailyPanel(kept.day, dailyNote) : nothing}
  `;
}

function initialsForm(
  { typed, field }: NonNullable<EndModel['initials']>,
  buttons: EndButtons,
): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    buttons.saveInitials();
  };
  // A steering key that is still held down must not type.
  const ignoreRepeats = (event: KeyboardEvent): void => {
    if (event.repeat && event.key !== 'Backspace') event.preventDefault();
  };
  return html`
    <form id="initials-form" @submit=${submit}>
      <label for="initials">Your initials</label>
      <input
        id="initials"
        maxlength="3"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="done"
        placeholder="···"
        ?autofocus=${!typed}
        .value=${live(typed)}
        @focus=${() => field.value?.select()}
        @keydown=${ignoreRepeats}
        @input=${() => buttons.typeInitials(field.value?.value ?? '')}
        ${ref(field)}
      />
      <button>Save</button>
    </form>
  `;
}

function rankings({ ended, online, tab }: EndModel, buttons: EndButtons): TemplateResult {
  const { key, at, kept, rankedScore } = ended.keeper;
  const local = scoreList('top-ten', kept.score || rankedScore > 0 ? topTen(key) : [], at);
  if (!online) return local;
  const tabButton = (name: Tab, label: string): TemplateResult => html`
    <button id="${name}-tab" aria-pressed=${tab === name} @click=${() => buttons.showTab(name)}>
      ${label}
    </button>
  `;
  return html`
    ${online.status()}
    <div id="end-tabs" class="tabs">
      ${tabButton('online', online.title)} ${tabButton('local', 'This browser')}
    </div>
    ${tab === 'online' ? online.list() : local}
  `;
}

function menu({ ended: { mode }, note }: EndModel, buttons: EndButtons): TemplateResult {
  const challenge = mode.rival ? 'Send your answer' : 'Challenge a friend';
  return html`
    <div id="end-menu" class="menu">
      <button id="again" class="primary" @click=${buttons.playAgain}>
        Play again <kbd>Enter</kbd>
      </button>
      <div class="row">
        <button id="send-challenge" @click=${buttons.challenge}>${challenge}</button>
        <button id="to-title" @click=${buttons.exit}>${mode.exitLabel}</button>
      </div>
      <div class="links" role="group" aria-label="Replay">
        <button id="watch-replay" class="link" @click=${buttons.watchReplay}>Watch replay</button>
        <button id="save-replay" class="link" @click=${buttons.saveReplay}>Save file</button>
        <button id="copy-replay" class="link" @click=${buttons.copyReplay}>Copy link</button>
      </div>
      ${note.root}
    </div>
  `;
}
