import { html, nothing, type TemplateResult } from 'lit-html';
import { classMap } from 'lit-html/directives/class-map.js';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import { drawEnding, drawParade } from '../../../play/story/parade';
import { topTen } from '../../storage/scores';
import { hint } from '../../ui/notes';
import { dailyPanel } from '../daily/daily-panel';
import { twistNameOf } from '../daily/day-words';
import { scoreList } from '../scores/score-list';
import { endMenu, shareMenu } from './end-menu';
import type { Ending, Tab } from './ending';
import { describeOutcome, describeRecord, describeVerdict } from './outcome';
import { figureList, isCampaign, mazesWon } from './victory';

/** On a phone, an ending with more characters than this needs the room of the trophies. */
const LONG_ENDING = 240;

/** How a game went, where it ranks, and the ways to share it. A victory fills the screen. */
export function endScreen(ending: Ending): TemplateResult {
  const { ended, online, isSharing } = ending;
  const victory = !ended.results && ended.live.game.state.phase === 'won';
  const lastWords = victory ? (ended.live.game.setup.pack.ending?.trim() ?? '') : '';
  const told = lastWords !== '';
  const wordy = lastWords.length > LONG_ENDING || lastWords.includes('\n');
  const grand = victory && isCampaign(ended.live.game);
  const classes = {
    screen: true,
    victory,
    grand,
    told,
    wordy,
    sharing: isSharing,
    dialog: !victory,
    online: !!online,
  };
  return html`
    <section id="end" class=${classMap(classes)} aria-labelledby="end-heading">
      <div id="end-summary">${summary(ending, victory)}</div>
      <div id="end-ranks">
        ${ending.showsInitials ? initialsForm(ending) : nothing}
        ${isSharing ? nothing : rankings(ending)}
      </div>
      ${isSharing ? shareMenu(ending) : endMenu(ending)}
    </section>
  `;
}

function summary({ ended }: Ending, isVictory: boolean): TemplateResult {
  const { live, mode, keeper, results } = ended;
  const { game } = live;
  const { kept } = keeper;
  const { score } = game.state;
  const { heading, remark } = describeOutcome(game);
  const title = html`<h2 id="end-heading">${results?.heading ?? heading}</h2>`;
  const finalScore = html`<div id="final-score" class="big-score">${score}</div>`;
  const twist = twistNameOf(game.setup.pack);
  if (results) return html`${title}${finalScore}${results.details}`;
  return html`
    <div id="end-story">
      ${isVictory ? guard([ended], () => drawParade(game)) : nothing} ${title}
      ${twist ? html`<p id="end-twist">${twist}</p>` : nothing}
      ${isVictory && isCampaign(game) ? mazesWon(game) : nothing}
      ${isVictory ? guard([ended], () => drawEnding(game)) : nothing}
    </div>
    <div id="end-result">
      ${finalScore}
      ${mode.rival ? html`<h3 id="verdict">${describeVerdict(score, mode.rival, kept)}</h3>` : nothing}
      ${hint('end-remark', `${remark} ${describeRecord(keeper)}`.trim())}
      ${isVictory ? figureList(ended) : nothing} ${kept.daily ? dailyPanel(kept.daily) : nothing}
    </div>
  `;
}

function initialsForm(ending: Ending): TemplateResult {
  const { typed, field } = ending;
  const submit = (event: Event): void => {
    event.preventDefault();
    ending.saveInitials();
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
        @input=${() => ending.typeInitials(field.value?.value ?? '')}
        ${ref(field)}
      />
    </form>
  `;
}

function rankings(ending: Ending): TemplateResult {
  const { ended, online, tab } = ending;
  const { key, at, kept, rankedScore } = ended.keeper;
  const local = scoreList('top-ten', kept.score || rankedScore > 0 ? topTen(key) : [], at);
  if (!online) return local;
  const tabButton = (name: Tab, label: string): TemplateResult => html`
    <button id="${name}-tab" aria-pressed=${tab === name} @click=${() => ending.showTab(name)}>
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
