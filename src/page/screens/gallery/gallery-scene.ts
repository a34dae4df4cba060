import { sumBy } from 'lodash-es';
import { Game } from '../../../engine/game';
import { MEDALS, medalsOffered } from '../../../engine/medals';
import type { Pack } from '../../../engine/pack';
import { UnplayableLevel } from '../../../engine/stage';
import { gameKey } from '../../../formats/content-key';
import { type Direction, DOWN, UP } from '../../../maze/direction';
import { describeFirstError } from '../../../maze/problem';
import { Component, element, fill } from '../../../play/dom';
import type { Command } from '../../../play/input/controls';
import { RULE_SETS } from '../../../rules/rule-sets';
import { collect, collection, removeCollected } from '../../storage/collection';
import { dateAt } from '../../storage/daily';
import { medals as storedMedals } from '../../storage/medals';
import { progress } from '../../storage/progress';
import { myLevels } from '../../storage/my-levels';
import { bestScore, scores } from '../../storage/scores';
import { nearestControl } from '../../ui/nearest-control';
import type { Display, Scene } from '../../ui/scene';
import { setupFor } from '../../choice';
import { dailyPanel } from '../daily/daily-panel';
import { remarkOnSpeed } from '../play/kept';
import { DAILY, isDraft, isReceived, OWN } from '../../sources';
import { introduce } from '../title/introduction';
import type { Selection } from '../title/selection';
import markup from './gallery.html';
import { mazeCard, mazePicture, mazeRecords } from './maze-cards';
import { isPicked, type Listed, shelves } from './shelves';

export interface GalleryActions {
  play(isPractice: boolean, startLevel: number): void;
  edit(source: { id?: string; pack?: Pack }): void;
  openScores(): void;
  /** Takes a game's link out of the address. */
  dropLink(): void;
  back(): void;
}

/** Every game in a list, and beside it the mazes of the one that is picked. */
export class GalleryScene extends Component implements Scene {
  private isPractice = false;

  constructor(
    private readonly display: Display,
    private readonly selection: Selection,
    private readonly actions: GalleryActions,
  ) {
    super(markup);
    const { part } = this;
    const rules = part<HTMLSelectElement>('rules-picker');
    rules.append(...RULE_SETS.map(({ id, name }) => new Option(name, id)));
    rules.onchange = () =>
      selection.change({ rules: RULE_SETS[rules.selectedIndex], startLevel: 1 });
    part('practice-switch').onclick = () => {
      this.isPractice = !this.isPractice;
      part('practice-switch').setAttribute('aria-checked', String(this.isPractice));
    };
    part('play-picked').onclick = () => this.play(1);
    part('picked-scores').onclick = actions.openScores;
    part('edit-picked').onclick = () => this.edit();
    part('keep').onclick = () => this.toggleKept();
    part('close-gallery').onclick = actions.back;
  }

  enter(signal: AbortSignal): void {
    const { selection } = this;
    const { mounted, screens } = this.display;
    mounted.setPhase('gallery');
    selection.onChange = () => signal.aborted || this.draw();
    selection.refresh();
    for (const store of [myLevels, collection]) store.watch(() => selection.refresh(), signal);
    for (const store of [scores, storedMedals, progress]) store.watch(() => this.draw(), signal);
    screens.show(this.root);
    this.root
      .querySelector('[aria-current]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }

  /** A game that can't be played would only block the title screen. */
  leave(): void {
    if (this.selection.picked.status === 'failed') this.selection.fallBack();
    this.selection.setAside();
  }

  advance(): void {
    const { choice, picked } = this.selection;
    if (choice.day && picked.status === 'chosen' && choice.day !== dateAt()) {
      this.selection.refresh();
    }
  }

  command(command: Command): void {
    if (command === 'back') this.actions.back();
    if (command === 'start') this.play(1);
  }

  /** Left and right belong to a picker that has the focus. */
  navigate(direction: Direction): boolean {
    const focused = document.activeElement;
    const isUpright = direction === UP || direction === DOWN;
    if (!focused || !this.root.contains(focused)) return false;
    if (focused instanceof HTMLSelectElement && !isUpright) return false;
    nearestControl(this.root, focused, direction)?.focus();
    return true;
  }

  showError(message: string): void {
    this.selection.notice = message;
    this.draw();
  }

  private play(startLevel: number): void {
    const { selection } = this;
    const { picked } = selection;
    if (picked.status === 'reading') picked.then = () => this.play(startLevel);
    if (picked.status !== 'chosen') return;
    try {
      new Game(setupFor({ ...selection.choice, startLevel }));
    } catch (error) {
      if (!(error instanceof UnplayableLevel)) throw error;
      return this.showError(`This maze can't be played yet. ${describeFirstError(error.problems)}`);
    }
    this.actions.play(this.isPractice, startLevel);
  }

  private edit(): void {
    const { picked, choice } = this.selection;
    this.actions.edit(isDraft(picked.source) ? { id: picked.source } : { pack: choice.pack });
  }

  /** A game that is removed stays picked, so that a slip can be undone. */
  private toggleKept(): void {
    const { selection } = this;
    const { picked, received } = selection;
    if (received?.source === picked.source && !(picked.source in collection.get())) {
      return this.showError(collect(picked.source, received.pack));
    }
    removeCollected(picked.source);
    // Or a reload would bring it back.
    if (selection.isLinked) {
      selection.forgetLink();
      this.actions.dropLink();
    }
    if (picked.status === 'failed') selection.fallBack();
    this.showError('');
  }

  /** Buttons are made afresh, so the focus goes to the new one of the same id. */
  private draw(): void {
    const { part, selection } = this;
    const focusedId = document.activeElement?.id;
    const listed = shelves(selection);
    const { scrollLeft, scrollTop } = part('shelves');
    fill(
      part('shelves'),
      listed.map(([label, games]) => this.shelf(label, games)),
    );
    part('shelves').scrollTo(scrollLeft, scrollTop);
    const picked = listed.flatMap(([, games]) => games).find((game) => isPicked(game, selection));
    if (selection.picked.status !== 'reading') this.drawPicked(picked);
    const buttons = [...this.root.querySelectorAll('button')];
    buttons.find(({ id }) => id === focusedId)?.focus({ preventScroll: true });
  }

  private shelf(label: string, games: readonly Listed[]): HTMLElement {
    const { selection } = this;
    const items = games.map((game) => {
      const { source, rules, name, summary, firstMaze } = game;
      const words = [element('b', '', element('bdi', '', name)), element('small', '', summary)];
      const button = element('button', '', mazePicture(firstMaze), ...words);
      button.id = `game-${rules?.id ?? source.replace(':', '-')}`;
      if (isPicked(game, selection)) button.setAttribute('aria-current', 'true');
      button.onclick = () => {
        selection.pickGame(source, rules);
        this.part('picked-game').scrollTo(0, 0);
        this.part('play-picked').focus();
      };
      return element('li', '', button);
    });
    return element('div', '', element('h3', '', label), element('ul', '', ...items));
  }

  private drawPicked(listed?: Listed): void {
    const { part, selection } = this;
    const { picked, choice } = selection;
    const { source } = picked;
    const isFailed = picked.status === 'failed';
    const notice = isFailed ? picked.reason : selection.notice;
    const { title, author, summary } = introduce(choice);
    part('picked-title').textContent = isFailed ? (listed?.name ?? '') : title;
    part('picked-summary').replaceChildren(
      ...(author ? ['By ', element('bdi', '', author), '. '] : []),
      summary,
    );
    part('picked-speed').textContent = isFailed ? '' : remarkOnSpeed(choice);
    part('gallery-notice').textContent = notice;
    part('gallery-notice').hidden = notice === '';
    for (const id of ['picked-summary', 'picked-record', 'picked-menu', 'picked-scores']) {
      part(id).hidden = isFailed;
    }
    part('maze-cards').hidden = part('medal-key').hidden = isFailed;
    part('rules-choice').hidden = source === OWN || source === DAILY;
    part<HTMLSelectElement>('rules-picker').value = choice.rules.id;
    part('edit-picked').hidden = !isDraft(source) && (isFailed || source === OWN);
    part('edit-picked').textContent = isDraft(source) ? 'Edit' : 'Remix in the editor';
    part('keep').hidden = !isReceived(source);
    part('keep').textContent =
      source in collection.get() ? 'Remove from collection' : 'Add to collection';
    if (isFailed) return;
    selection.remember();
    this.drawMazes();
  }

  private drawMazes(): void {
    const { part } = this;
    const { choice } = this.selection;
    const records = mazeRecords(choice);
    const best = bestScore(gameKey(choice));
    const won = sumBy(records, ({ medals }) => medals.length);
    const offered = medalsOffered(choice.rules);
    const tally = `${won} of ${records.length * offered.length} medals`;
    part('picked-record').replaceChildren(
      choice.day ? dailyPanel(choice.day) : best ? `Best ${best} · ${tally}` : tally,
    );
    fill(
      part('maze-cards'),
      records.map((one) => mazeCard(one, offered, () => this.play(one.number))),
    );
    fill(
      part('medal-key'),
      offered.map((medal) =>
        element('span', 'medals', element('i', `${medal} won`), MEDALS[medal]),
      ),
    );
  }
}
