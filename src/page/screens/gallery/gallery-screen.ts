import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { difference, partition, sumBy } from 'lodash-es';
import { MEDALS, medalsOffered } from '../../../engine/medals';
import { gameKey } from '../../../formats/content-key';
import { RULE_SETS } from '../../../rules/rule-sets';
import { nameOfSource } from '../../picking/source';
import { collection } from '../../storage/collection';
import { bestScore } from '../../storage/scores';
import { modeRule } from '../../ui/mode-rule';
import { hint, notice } from '../../ui/notes';
import { picker } from '../../ui/picker';
import { dailyPanel } from '../daily/daily-panel';
import { remarkOnSpeed } from '../play/kept';
import { introduce } from '../title/introduction';
import type { GalleryScene } from './gallery-scene';
import { mazeCard, mazePicture, mazeRecords } from './maze-cards';
import { foldedGames, type GameCard, type Shelf, shelves } from './shelves';

export function galleryScreen(scene: GalleryScene): TemplateResult {
  const { source, failure } = scene.selection;
  const all = shelves(scene.selection);
  const [players, sites] = partition(all, 'isPlayers');
  const draw = (some: Shelf[]): unknown =>
    repeat(
      some,
      ({ heading }) => heading,
      (one) => shelf(one, scene),
    );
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
      <nav id="shelves" aria-label="Games">
        <div id="player-shelves" ?hidden=${players.length === 0}>${draw(players)}</div>
        <div id="site-shelves" class="scroller">${draw(sites)}</div>
      </nav>
      ${keyed(nameOfSource(source), picked)}
    </section>
  `;
}

function shelf(one: Shelf, scene: GalleryScene): TemplateResult {
  const { heading, games, isPlayers } = one;
  const shown = scene.showsAllModes ? games : foldedGames(one, scene.selection.source);
  const more = html`
    <li>
      <button id="more-modes" @click=${() => scene.showAllModes()}>
        <span class="picture" aria-hidden="true">+${games.length - shown.length}</span>
        <b>More modes</b>
        <small
          >${difference(games, shown)
            .map(({ name }) => name)
            .join(', ')}</small
        >
      </button>
    </li>
  `;
  return html`
    <div class="shelf">
      <h3 data-count=${isPlayers && games.length > 1 ? games.length : nothing}>${heading}</h3>
      <ul class=${isPlayers ? 'scroller' : nothing}>
        ${repeat(
          shown,
          ({ source }) => nameOfSource(source),
          (game) => gameButton(game, scene),
        )}
        ${shown.length < games.length ? more : nothing}
      </ul>
    </div>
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
    .flatMap(({ games }) => games)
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
      ${modeRule({ ...choice, startLevel: 1 })}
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
