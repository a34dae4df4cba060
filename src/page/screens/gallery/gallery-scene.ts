import { createRef } from 'lit-html/directives/ref.js';
import { Game } from '../../../engine/game';
import type { Pack } from '../../../engine/pack';
import { UnplayableLevel } from '../../../engine/stage';
import { type Direction, DOWN, UP } from '../../../maze/direction';
import { describeFirstError } from '../../../maze/problem';
import type { Command } from '../../../play/input/controls';
import { setupFor } from '../../picking/choice';
import type { Selection } from '../../picking/selection';
import { collect, collection, removeCollected } from '../../storage/collection';
import { dateAt } from '../../storage/daily';
import { medals as storedMedals } from '../../storage/medals';
import { myLevels } from '../../storage/my-levels';
import { progress } from '../../storage/progress';
import { scores } from '../../storage/scores';
import { nearestControl } from '../../ui/nearest-control';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { ShareNote } from '../../ui/share-note';
import { type GalleryButtons, galleryScreen } from './gallery-screen';
import { shelves } from './shelves';

export interface GalleryActions {
  play(isPractice: boolean, startLevel: number): void;
  /** Opens the editor on a stored draft, or on a copy of a pack, or else where it was left. */
  edit(source: { id?: string; pack?: Pack }): void;
  openScores(): void;
  back(): void;
}

/** Every game in a list, and beside it the mazes of the one that is picked. */
export class GalleryScene implements Scene {
  private readonly root = createRef<HTMLElement>();
  private readonly note = new ShareNote();
  private isPractice = false;

  constructor(
    private readonly display: Display,
    private readonly selection: Selection,
    private readonly actions: GalleryActions,
  ) {}

  enter(signal: AbortSignal): void {
    const { selection } = this;
    const { mounted, screens } = this.display;
    mounted.setPhase('gallery');
    selection.onChange = screens.redraw;
    selection.refresh();
    for (const store of [myLevels, collection]) store.watch(() => selection.refresh(), signal);
    for (const store of [scores, storedMedals, progress]) store.watch(screens.redraw, signal);
    screens.show(this.view);
    const picked = this.root.value?.querySelector('[aria-current]');
    picked?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }

  leave(): void {
    // A game that can't be played would only block the title screen.
    if (this.selection.failure) this.selection.fallBack();
    this.selection.setAside();
    this.note.clear();
  }

  /** The daily maze changes at midnight. */
  advance(): void {
    const { choice, isReady } = this.selection;
    if (isReady && choice.day && choice.day !== dateAt()) this.selection.refresh();
  }

  command(command: Command): void {
    if (command === 'back') this.actions.back();
    if (command === 'start') this.play(1);
  }

  /** The focus moves to the nearest control, except that left and right step through a picker. */
  navigate(direction: Direction): boolean {
    const [root, focused] = [this.root.value, document.activeElement];
    const isUpright = direction === UP || direction === DOWN;
    if (!focused || !root?.contains(focused)) return false;
    if (focused instanceof HTMLSelectElement && !isUpright) return false;
    nearestControl(root, focused, direction)?.focus();
    return true;
  }

  showError(message: string): void {
    this.selection.notice = message;
    this.display.screens.redraw();
  }

  private readonly view: View = () => {
    const { source, choice, failure, notice } = this.selection;
    const model = {
      root: this.root,
      shelves: shelves(this.selection),
      source,
      choice: failure ? undefined : choice,
      notice: failure || notice,
      isPractice: this.isPractice,
      isInCollection: source.kind === 'received' && source.id in collection.get(),
      note: this.note,
    };
    return galleryScreen(model, this.buttons);
  };

  private readonly buttons: GalleryButtons = {
    pick: (source) => {
      this.selection.pick(source);
      this.selection.refresh();
      this.display.screens.focusMainButton();
    },
    pickRules: (rules) => {
      this.selection.change({ rules, startLevel: 1 });
      this.selection.leaveAddress();
      this.display.screens.redraw();
    },
    togglePractice: () => {
      this.isPractice = !this.isPractice;
      this.display.screens.redraw();
    },
    play: (startLevel) => this.play(startLevel),
    openScores: () => this.actions.openScores(),
    edit: () => this.edit(),
    toggleInCollection: () => this.toggleInCollection(),
    back: () => this.actions.back(),
  };

  private play(startLevel: number): void {
    this.selection.whenReady(() => {
      try {
        new Game(setupFor({ ...this.selection.choice, startLevel }));
      } catch (error) {
        if (!(error instanceof UnplayableLevel)) throw error;
        const reason = describeFirstError(error.problems);
        return this.showError(`This maze can't be played yet. ${reason}`);
      }
      this.actions.play(this.isPractice, startLevel);
    });
  }

  private edit(): void {
    const { selection, actions } = this;
    const { source } = selection;
    if (source.kind === 'draft') actions.edit({ id: source.id });
    else selection.whenReady(() => actions.edit({ pack: selection.choice.pack }));
  }

  /** A game that is removed stays picked, so that a slip can be undone. */
  private toggleInCollection(): void {
    const { selection } = this;
    const { source, choice } = selection;
    if (source.kind !== 'received') return;
    if (!(source.id in collection.get())) return this.showError(collect(source.id, choice.pack));
    removeCollected(source.id);
    if (selection.failure) selection.fallBack();
    // If its link stayed in the address, a reload would add the game again.
    selection.leaveAddress();
    this.showError('');
  }
}
