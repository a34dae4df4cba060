import { Game } from '../../../engine/game';
import type { Pack } from '../../../engine/pack';
import { UnplayableLevel } from '../../../engine/stage';
import { gameKey } from '../../../formats/content-key';
import { describeFirstError } from '../../../maze/problem';
import type { Command } from '../../../play/input/controls';
import { RULE_SETS } from '../../../rules/rule-sets';
import { site } from '../../../site';
import { setupFor } from '../../picking/choice';
import type { Selection } from '../../picking/selection';
import { DAILY, isRemixed, ownSource, siteSource } from '../../picking/source';
import type { Scenes } from '../../scenes';
import { dateAt } from '../../storage/daily';
import { storageKey } from '../../storage/storage-key';
import { bestScore } from '../../storage/scores';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { ShareNote } from '../../ui/share-note';
import { ContinueOffer, type Offer } from './continue-offer';
import { Demo } from './demo';
import { nameTab } from './site-games';
import { titleScreen } from './title-screen';

/** The title screen, with the chosen maze on show beside it. */
export class TitleScene implements Scene {
  readonly note = new ShareNote();
  /** What is wrong with the maze on show, or ''. */
  mazeFault = '';
  /** The day on which the screen was last drawn. */
  today = '';
  isReadyOffline = false;
  /** It was left for a menu that changes no game, so the focus returns to that menu's button. */
  private isInMenu = false;
  readonly unfinished = new ContinueOffer();
  private demo?: Demo;
  private readonly view: View = () => titleScreen(this);

  constructor(
    readonly display: Display,
    readonly selection: Selection,
    readonly scenes: Scenes,
  ) {}

  enter(signal: AbortSignal): void {
    const { selection } = this;
    const { mounted, screens } = this.display;
    mounted.setPhase('title');
    this.unfinished.follow(screens.redraw, signal);
    selection.follow(this.scenes.navigation.url);
    selection.onChange = () => this.showSelection();
    selection.refresh();
    if (this.isInMenu) screens.showAgain(this.view);
    else screens.show(this.view);
    this.isInMenu = false;
    // Another tab may have set a record, or changed the draft that is picked.
    const follow = ({ key }: StorageEvent): void =>
      selection.source.kind === 'draft' && key !== storageKey('unfinished')
        ? selection.refresh()
        : screens.redraw();
    window.addEventListener('storage', follow, { signal });
    window.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    window.addEventListener('drop', (event) => this.takeDrop(event), { signal });
  }

  leave(): void {
    if (this.demo) this.display.mounted.view.draw(this.demo.game, { rate: 0, demo: true });
    this.selection.setAside();
    this.note.clear();
  }

  advance(ticks: number): void {
    if (dateAt() !== this.today) this.selection.refresh();
    // Someone who asked for less motion gets no demo.
    if (this.display.mounted.view.isSmooth) this.demo?.advance(ticks);
  }

  command(command: Command): void {
    if (command !== 'start') return;
    const start = (): void => (this.offer?.isMain ? this.continueGame() : this.play(false));
    // Which game is on show isn't known until it has been read.
    if (this.selection.failure) start();
    else this.selection.whenReady(start);
  }

  /** Enter continues the game that is offered, unless the player has asked for another. */
  get offer(): (Offer & { isMain: boolean }) | undefined {
    const { choice, failure } = this.selection;
    const offer = this.unfinished.beside(choice);
    return (
      offer && {
        ...offer,
        isMain: !!(offer.isOnShow || offer.isAskedFor || failure || this.mazeFault),
      }
    );
  }

  continueGame(): void {
    const { offer } = this;
    if (offer) this.scenes.continueGame(offer.saved);
  }

  /** Starts the game on show afresh, in place of an unfinished one. */
  startOver(): void {
    // While a game is being read, the choice is still the one before, whose save must stay.
    if (this.selection.isReady) this.unfinished.turnDown(this.selection.choice);
    this.play(false);
  }

  /** A game that isn't built in takes a moment to read, and Play waits for it. */
  play(isPractice: boolean): void {
    this.selection.whenReady(
      () => this.mazeFault || this.scenes.playSelection('Title screen', isPractice),
    );
  }

  showError(message: string): void {
    this.selection.notice = message;
    this.display.screens.redraw();
  }

  /** Picks a game that has come as a file. */
  showReceived(pack: Pack): void {
    this.selection.pickReceived(pack);
    this.showPicked();
  }

  showOfflineReady(): void {
    this.isReadyOffline = true;
    this.display.screens.redraw();
  }

  openMenu(open: () => void): void {
    this.isInMenu = true;
    open();
  }

  pickDaily(): void {
    const { source } = this.selection;
    if (source.kind === 'daily' && !source.date) return this.command('start');
    this.selection.pick(DAILY);
    this.showPicked();
  }

  /** Goes back to the game that a first visit opens on. */
  pickFirstGame(): void {
    const { packs } = site;
    const id = Object.keys(packs).at(0);
    this.selection.pick(id === undefined ? ownSource(RULE_SETS[0], packs) : siteSource(id, packs));
    this.showPicked();
  }

  /** The editor opens the draft that is picked, or a copy of a game that is remixed, or else where it was left. */
  edit(): void {
    const { selection, scenes } = this;
    const { source } = selection;
    if (source.kind === 'draft') scenes.edit({ id: source.id });
    else if (source.kind !== 'link' && !isRemixed(source)) scenes.edit({});
    else if (selection.failure) scenes.edit({});
    else selection.whenReady(() => scenes.edit({ pack: selection.choice.pack }));
  }

  private showPicked(): void {
    this.selection.refresh();
    this.display.screens.focusMainButton();
  }

  private takeDrop(event: DragEvent): void {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) this.scenes.openFile(file);
  }

  private showSelection(): void {
    const { mounted, screens } = this.display;
    const { choice } = this.selection;
    nameTab(choice);
    this.today = dateAt();
    this.demo = undefined;
    this.mazeFault = '';
    try {
      const game = new Game(setupFor(choice));
      mounted.view.hud.setBest(bestScore(gameKey(choice)));
      mounted.view.draw(game, { rate: 1 });
      this.demo = new Demo(mounted.view, game.skipOpening());
    } catch (error) {
      if (!(error instanceof UnplayableLevel)) throw error;
      mounted.view.showMistakes(error);
      this.mazeFault = `This maze can't be played yet. ${describeFirstError(error.problems)}`;
    }
    screens.redraw();
  }
}
