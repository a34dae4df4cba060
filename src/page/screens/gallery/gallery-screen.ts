import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { sumBy } from 'lodash-es';
import { MEDALS, medalsOffered } from '../../../engine/medals';
import { gameKey } from '../../../formats/content-key';
import { RULE_SETS } from '../../../rules/rule-sets';
import { nameOfSource } from '../../picking/source';
import { collection } from '../../storage/collection';
import { bestScore } from '../../storage/scores';
import { hint, notice } from '../../ui/notes';
import { picker } from '../../ui/picker';
import { dailyPanel } from '../daily/daily-panel';
import { remarkOnSpeed } from '../play/kept';
import { introduce } from '../title/introduction';
import type { GalleryScene } from './gallery-scene';
import { mazeCard, mazePicture, mazeRecords } from './maze-cards';
import { type GameCard, type Shelf, shelves } from './shelves';

export function galleryScreen(scene: GalleryScene): TemplateResult {
  const { source, failure } = scene.selection;
  const all = shelves(scene.selection);
  const shelf = ([heading, games]: Shelf): TemplateResult => html`
    <div>
      <h3>${heading}</h3>
      <ul>
        ${repeat(
          games,
          ({ source }) => nameOfSource(source),
          (game) => gameButton(game, scene),
        )}
      </ul>
    </div>
  `;
  const picked = html`
    <div id="picked-game">
      ${failure ? brokenGame(scene, all) : playableGame(scene)} ${links(scene)}
    </div>
  `;
  return html`
    <section id="gallery" class="screen" aria-labelledby="gallery-heading" ${ref(scene.root)}>
      <div id="gallery-top">
        <h2 id="gallery-heading">Mazes</h2>
        <button id="close-gallery" @click=${scene.display.back}>Back <kbd>Esc</kbd></button>
      </div>
      <nav id="shelves" aria-label="Games">${repeat(all, ([heading]) => heading, shelf)}</nav>
      ${keyed(nameOfSource(source), picked)}
    </section>
  `;
}

function gameButton(game: GameCard, scene: GalleryScene): TemplateResult {
  const name = nameOfSource(game.source);
  return html`
    <li>
      <button
        id="game-${name.replace(':', '-')}"
        aria-current=${name === nameOfSource(scene.selection.source) ? 'true' : nothing}
        @click=${() => scene.pick(game.source)}
      >
        ${mazePicture(game.firstMaze)}
        <b><bdi>${game.name}</bdi></b>
        <small>${game.summary}</small>
      </button>
    </li>
  `;
}

function brokenGame({ selection }: GalleryScene, all: readonly Shelf[]): TemplateResult {
  const card = all
    .flatMap(([, games]) => games)
    .find((game) => nameOfSource(game.source) === nameOfSource(selection.source));
  return html`
    <div id="picked-heading"><h3 id="picked-title" dir="auto">${card?.name}</h3></div>
    ${notice('gallery-notice', selection.failure)}
  `;
}

function playableGame(scene: GalleryScene): TemplateResult {
  const { choice, source } = scene.selection;
  const { title, author, summary } = introduce(choice);
  const records = mazeRecords(choice, source.kind === 'draft');
  const offered = medalsOffered(choice.rules);
  const best = bestScore(gameKey(choice));
  const won = sumBy(records, ({ medals }) => medals.length);
  const medals = `${won} of ${records.length * offered.length} medals`;
  const record = best ? `Best ${best} · ${medals}` : medals;
  return html`
    <div id="picked-heading">
      <h3 id="picked-title" dir="auto">${title}</h3>
      ${hint('picked-summary', author ? html`By <bdi>${author}</bdi>. ${summary}` : summary)}
      <div id="picked-record">${choice.day ? dailyPanel(choice.day, scene.note) : record}</div>
      ${hint('picked-speed', remarkOnSpeed(choice))}
    </div>
    ${notice('gallery-notice', scene.selection.notice)} ${menu(scene)}
    <ol id="maze-cards" aria-label="Its mazes">
      ${records.map((one) => mazeCard(one, offered, () => scene.play(one.number)))}
    </ol>
    <p id="medal-key" class="hint">
      ${offered.map((medal) => html`<span class="medals"><i class="${medal} won"></i>${MEDALS[medal]}</span>`)}
    </p>
  `;
}

function menu(scene: GalleryScene): TemplateResult {
  const { choice, source } = scene.selection;
  const hasFixedRules = source.kind === 'own' || source.kind === 'daily';
  const rules = picker({
    id: 'rules-picker',
    label: 'Rules',
    options: RULE_SETS.map(({ id, name }) => ({ value: id, label: name })),
    value: choice.rules.id,
    onPick: (id) => scene.pickRules(RULE_SETS.find((one) => one.id === id) ?? choice.rules),
  });
  return html`
    <div id="picked-menu">
      <button id="play-picked" class="primary" @click=${() => scene.play(1)}>
        Play <kbd>Enter</kbd>
      </button>
      <button
        id="practice-switch"
        role="switch"
        aria-checked=${scene.isPractice}
        @click=${() => scene.togglePractice()}
      >
        Practice
      </button>
      ${hasFixedRules ? nothing : rules}
    </div>
  `;
}

function links(scene: GalleryScene): TemplateResult {
  const { source, failure } = scene.selection;
  const link = (id: string, label: string, onClick: () => void): TemplateResult =>
    html`<button id=${id} class="link" @click=${onClick}>${label}</button>`;
  const canRemix = !failure && source.kind !== 'own' && source.kind !== 'draft';
  const isInCollection = source.kind === 'received' && source.id in collection.get();
  const keep = isInCollection ? 'Remove from collection' : 'Add to collection';
  return html`
    <div class="links">
      ${failure ? nothing : link('picked-scores', 'Scores', () => scene.scenes.openScores())}
      ${source.kind === 'draft' ? link('edit-picked', 'Edit', () => scene.edit()) : nothing}
      ${canRemix ? link('edit-picked', 'Remix in the editor', () => scene.edit()) : nothing}
      ${source.kind === 'received' ? link('keep', keep, () => scene.toggleInCollection()) : nothing}
    </div>
  `;
}
