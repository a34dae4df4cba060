import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { type Ref, ref } from 'lit-html/directives/ref.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { sumBy } from 'lodash-es';
import { MEDALS, medalsOffered } from '../../../engine/medals';
import type { RuleSet } from '../../../engine/rule-set';
import { gameKey } from '../../../formats/content-key';
import { RULE_SETS } from '../../../rules/rule-sets';
import type { Choice } from '../../picking/choice';
import { nameOfSource, type Source } from '../../picking/source';
import { bestScore } from '../../storage/scores';
import { hint, notice } from '../../ui/notes';
import { picker } from '../../ui/picker';
import type { ShareNote } from '../../ui/share-note';
import { dailyPanel } from '../daily/daily-panel';
import { remarkOnSpeed } from '../play/kept';
import { introduce } from '../title/introduction';
import { mazeCard, mazePicture, mazeRecords } from './maze-cards';
import type { GameCard, Shelf } from './shelves';

export interface GalleryModel {
  readonly root: Ref<HTMLElement>;
  readonly shelves: readonly Shelf[];
  readonly source: Source;
  /** The game that is picked, unless it can't be played. */
  readonly choice?: Choice;
  readonly notice: string;
  readonly isPractice: boolean;
  readonly isInCollection: boolean;
  readonly note: ShareNote;
}

export interface GalleryButtons {
  pick(source: Source): void;
  pickRules(rules: RuleSet): void;
  togglePractice(): void;
  play(startLevel: number): void;
  openScores(): void;
  edit(): void;
  toggleInCollection(): void;
  back(): void;
}

export function galleryScreen(model: GalleryModel, buttons: GalleryButtons): TemplateResult {
  const shelf = ([heading, games]: Shelf): TemplateResult => html`
    <div>
      <h3>${heading}</h3>
      <ul>
        ${repeat(
          games,
          ({ source }) => nameOfSource(source),
          (game) => gameButton(game, model, buttons),
        )}
      </ul>
    </div>
  `;
  const { choice } = model;
  const picked = html`
    <div id="picked-game">
      ${choice ? playableGame(choice, model, buttons) : brokenGame(model)} ${links(model, buttons)}
    </div>
  `;
  return html`
    <section id="gallery" class="screen" aria-labelledby="gallery-heading" ${ref(model.root)}>
      <div id="gallery-top">
        <h2 id="gallery-heading">Mazes</h2>
        <button id="close-gallery" @click=${buttons.back}>Back <kbd>Esc</kbd></button>
      </div>
      <nav id="shelves" aria-label="Games">
        ${repeat(model.shelves, ([heading]) => heading, shelf)}
      </nav>
      ${keyed(nameOfSource(model.source), picked)}
    </section>
  `;
}

function gameButton(game: GameCard, model: GalleryModel, buttons: GalleryButtons): TemplateResult {
  const name = nameOfSource(game.source);
  return html`
    <li>
      <button
        id="game-${name.replace(':', '-')}"
        aria-current=${name === nameOfSource(model.source) ? 'true' : nothing}
        @click=${() => buttons.pick(game.source)}
      >
        ${mazePicture(game.firstMaze)}
        <b><bdi>${game.name}</bdi></b>
        <small>${game.summary}</small>
      </button>
    </li>
  `;
}

function brokenGame({ shelves, source, notice: reason }: GalleryModel): TemplateResult {
  const card = shelves
    .flatMap(([, games]) => games)
    .find((game) => nameOfSource(game.source) === nameOfSource(source));
  return html`
    <div id="picked-heading"><h3 id="picked-title" dir="auto">${card?.name}</h3></div>
    ${notice('gallery-notice', reason)}
  `;
}

function playableGame(
  choice: Choice,
  model: GalleryModel,
  buttons: GalleryButtons,
): TemplateResult {
  const { title, author, summary } = introduce(choice);
  const records = mazeRecords(choice, model.source.kind === 'draft');
  const offered = medalsOffered(choice.rules);
  const best = bestScore(gameKey(choice));
  const won = sumBy(records, ({ medals }) => medals.length);
  const medals = `${won} of ${records.length * offered.length} medals`;
  const record = best ? `Best ${best} · ${medals}` : medals;
  return html`
    <div id="picked-heading">
      <h3 id="picked-title" dir="auto">${title}</h3>
      ${hint('picked-summary', author ? html`By <bdi>${author}</bdi>. ${summary}` : summary)}
      <div id="picked-record">${choice.day ? dailyPanel(choice.day, model.note) : record}</div>
      ${hint('picked-speed', remarkOnSpeed(choice))}
    </div>
    ${notice('gallery-notice', model.notice)} ${menu(choice, model, buttons)}
    <ol id="maze-cards" aria-label="Its mazes">
      ${records.map((one) => mazeCard(one, offered, () => buttons.play(one.number)))}
    </ol>
    <p id="medal-key" class="hint">
      ${offered.map((medal) => html`<span class="medals"><i class="${medal} won"></i>${MEDALS[medal]}</span>`)}
    </p>
  `;
}

function menu(choice: Choice, model: GalleryModel, buttons: GalleryButtons): TemplateResult {
  const hasFixedRules = model.source.kind === 'own' || model.source.kind === 'daily';
  const rules = picker({
    id: 'rules-picker',
    label: 'Rules',
    options: RULE_SETS.map(({ id, name }) => ({ value: id, label: name })),
    value: choice.rules.id,
    onPick: (id) => buttons.pickRules(RULE_SETS.find((one) => one.id === id) ?? choice.rules),
  });
  return html`
    <div id="picked-menu">
      <button id="play-picked" class="primary" @click=${() => buttons.play(1)}>
        Play <kbd>Enter</kbd>
      </button>
      <button
        id="practice-switch"
        role="switch"
        aria-checked=${model.isPractice}
        @click=${buttons.togglePractice}
      >
        Practice
      </button>
      ${hasFixedRules ? nothing : rules}
    </div>
  `;
}

function links(
  { source, choice, isInCollection }: GalleryModel,
  buttons: GalleryButtons,
): TemplateResult {
  const link = (id: string, label: string, onClick: () => void): TemplateResult =>
    html`<button id=${id} class="link" @click=${onClick}>${label}</button>`;
  const canRemix = choice && source.kind !== 'own' && source.kind !== 'draft';
  const keep = isInCollection ? 'Remove from collection' : 'Add to collection';
  return html`
    <div class="links">
      ${choice ? link('picked-scores', 'Scores', buttons.openScores) : nothing}
      ${source.kind === 'draft' ? link('edit-picked', 'Edit', buttons.edit) : nothing}
      ${canRemix ? link('edit-picked', 'Remix in the editor', buttons.edit) : nothing}
      ${source.kind === 'received' ? link('keep', keep, buttons.toggleInCollection) : nothing}
    </div>
  `;
}
