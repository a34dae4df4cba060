import { createRef } from 'lit-html/directives/ref.js';
import { difference } from 'lodash-es';
import { Game } from '../../../engine/game';
import type { RuleSet } from '../../../engine/rule-set';
import { UnplayableLevel } from '../../../engine/stage';
import { type Direction, DOWN, UP } from '../../../maze/direction';
import { describeFirstError } from '../../../maze/problem';
import type { Command } from '../../../play/input/controls';
import { isOutOfDate, setupFor } from '../../picking/choice';
import type { Selection } from '../../picking/selection';
import type { Source } from '../../picking/source';
import type { Scenes } from '../../scenes';
import { collect, collection, removeCollected } from '../../storage/collection';
import { medals as storedMedals } from '../../storage/medals';
import { myLevels } from '../../storage/my-levels';
import { progress } from '../../storage/progress';
import { scores } from '../../storage/scores';
import { nearestControl } from '../../ui/nearest-control';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { ShareNote } from '../../ui/share-note';
import { galleryScreen } from './gallery-screen';

/** Every game in a list, and beside it the mazes of the one that is picked. */
export class GalleryScene implements Scene {
  readonly root = createRef<HTMLElement>();
  readonly note = new ShareNote();
  isPractice = false;
  showsAllModes = false;
  private readonly view: View = () => galleryScreen(this);

  constructor(
    readonly display: Display,
    readonly selection: Selection,
    readonly scenes: Pick<Scenes, 'playSelection' | 'edit' | 'openScores'>,
  ) {}

  enter(signal: AbortSignal): void {
    const { selection } = this;
    const { mounted, screens } = this.display;
    mounted.setPhase('gallery');
    selection.onChange = () => {
      screens.redraw();
      this.scrollToPicked('nearest');
    };
    window.addEventListener('resize', () => this.scrollToPicked('nearest'), { signal });
    selection.refresh();
    for (const store of [myLevels, collection]) store.watch(() => selection.refresh(), signal);
    for (const store of [scores, storedMedals, progress]) store.watch(screens.redraw, signal);
    screens.show(this.view);
    this.scrollToPicked('center');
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
    if (isReady && isOutOfDate(choice)) this.selection.refresh();
  }

  command(command: Command): void {
    if (command === 'back') this.display.back();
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

  pick(source: Source): void {
    this.selection.pick(source);
    this.selection.refresh();
    this.display.screens.focusMainButton();
  }

  /** The focus goes to the first mode that was hidden, and as many of the rest as fit come into view. */
  showAllModes(): void {
    const buttons = (): HTMLElement[] => [
      ...(this.root.value?.querySelectorAll<HTMLElement>('#shelves button') ?? []),
    ];
    const before = buttons();
    this.showsAllModes = true;
    this.display.screens.redraw();
    const added = difference(buttons(), before);
    for (const button of added.toReversed()) {
      button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
    added.at(0)?.focus();
  }

  pickRules(rules: RuleSet): void {
    this.selection.change({ rules, startLevel: 1 });
    this.selection.leaveAddress();
    this.display.screens.redraw();
  }

  togglePractice(): void {
    this.isPractice = !this.isPractice;
    this.display.screens.redraw();
  }

  play(startLevel: number): void {
    this.selection.whenReady(() => {
      try {
        new Game(setupFor({ ...this.selection.choice, startLevel }));
      } catch (error) {
        if (!(error instanceof UnplayableLevel)) throw error;
        const reason = describeFirstError(error.problems);
        return this.showError(`This maze can't be played yet. ${reason}`);
      }
      this.scenes.playSelection('Back to the mazes', this.isPractice, startLevel);
    });
  }

  edit(): void {
    const { selection, scenes } = this;
    const { source } = selection;
    if (source.kind === 'draft') scenes.edit({ id: source.id });
    else selection.whenReady(() => scenes.edit({ pack: selection.choice.pack }));
  }

  /** A game that is removed stays picked, so that a slip can be undone. */
  toggleInCollection(): void {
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

  private scrollToPicked(inline: ScrollLogicalPosition): void {
    this.root.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline });
  }
}
