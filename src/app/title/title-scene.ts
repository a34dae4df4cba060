import { Game } from '../../engine/game';
import type { Pack } from '../../engine/pack';
import { UnplayableLevel } from '../../engine/stage';
import { titleOf } from '../../formats/pack-of-one';
import { describeFirstError } from '../../maze/problem';
import type { Command } from '../../play/input/controls';
import { site } from '../../site';
import { collect, collection, removeCollected } from '../../storage/collection';
import { myLevels } from '../../storage/my-levels';
import type { OnlineMenu } from '../../ui/online-menu';
import type { Display, Scene } from '../../ui/scene';
import { type Choice, needsTwists, setupFor } from '../choice';
import { bestScoreIn } from '../play/top-ten';
import { DAILY, isBuiltIn, isDraft, isReceived } from '../sources';
import { type Bot, Demo } from './demo';
import { introduce } from './introduction';
import { gameOptions, levelOptions, nextPack } from './options';
import { type OpenedGame, type ReadGame, Selection, type TitleAddress } from './selection';
import { type TitleModel, TitleScreen } from './title-screen';

export interface TitleActions {
  address(): TitleAddress;
  /** Takes the link out of the address. */
  dropLink(): void;
  readGame: ReadGame;
  loadBot(): Promise<Bot>;
  /** Fetches the art of tiles, messages and backgrounds. */
  loadTwists(): void;
  play(choice: Choice): void;
  /** Opens the editor on a stored draft, or on a copy of a pack, or else where it was left. */
  edit(source: { id?: string; pack?: Pack }): void;
  /** Opens a pack, a maze or a replay. */
  openFile(file: File): void;
  openSettings(): void;
  openMultiplayer(choice: Choice): void;
}

/** The title screen, with the chosen maze on show beside it. */
export class TitleScene implements Scene {
  private readonly selection: Selection;
  private readonly screen: TitleScreen;
  private canPlay = true;
  private demo: Demo | null = null;
  private isInSettings = false;

  constructor(
    private readonly display: Display,
    private readonly actions: TitleActions,
  ) {
    const selection = new Selection(site.packs, actions.readGame, () => this.show());
    this.selection = selection;
    this.screen = new TitleScreen({
      play: () => this.play(),
      pickRules: (rules) => selection.pickRules(rules),
      pickGame: (source) => selection.pickGame(source),
      pickLevel: (startLevel) => selection.change({ startLevel }),
      togglePractice: () => selection.change({ practice: !this.choice.practice }),
      toggleKept: () => this.toggleKept(),
      edit: () => this.edit(),
      openFile: actions.openFile,
      openSettings: () => {
        this.isInSettings = true;
        actions.openSettings();
      },
      openMultiplayer: () => actions.openMultiplayer(this.choice),
    });
  }

  get choice(): Choice {
    return this.selection.choice;
  }

  enter(signal: AbortSignal): void {
    const { selection } = this;
    const { mounted, screens } = this.display;
    mounted.setPhase('title');
    selection.follow(this.actions.address());
    selection.refresh();
    for (const store of [myLevels, collection]) store.watch(() => selection.refresh(), signal);
    if (this.isInSettings) screens.showAgain(this.screen.root);
    else screens.show(this.screen.root);
    this.isInSettings = false;
    window.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    window.addEventListener('drop', (event) => this.takeDrop(event), { signal });
  }

  leave(): void {
    const { selection } = this;
    this.demo?.stop();
    selection.notice = '';
    if (selection.picked.status === 'reading') selection.select(selection.picked.source);
  }

  advance(ticks: number): void {
    this.demo?.advance(ticks);
  }

  command(command: Command): void {
    if (command === 'start') this.play();
  }

  showError(message: string): void {
    this.selection.notice = message;
    this.show();
  }

  /** Picks a game that has come as a file. */
  showGame(game: OpenedGame): void {
    this.selection.notice = '';
    this.selection.take(game);
    this.show();
    this.screen.focusPlay();
  }

  /** Picks a level of the chosen game, for the next time that the title screen is shown. */
  selectLevel(startLevel: number): void {
    this.selection.choice = { ...this.choice, startLevel };
  }

  /** Picks the draft that the editor was left on. Null is one that can't be played. */
  selectDraft(id: string | null): void {
    const { selection } = this;
    if (id) selection.select(id);
    else if (isDraft(selection.picked.source)) selection.fallBack();
  }

  showOfflineReady(): void {
    this.screen.showOfflineReady();
  }

  showOnlineMenu(menu: OnlineMenu): void {
    const isDaily = (): boolean => this.selection.picked.source === DAILY;
    this.screen.drawOnline({
      ...menu,
      openLeaderboard: () => menu.openLeaderboard(this.choice.rules.id, isDaily()),
    });
  }

  private takeDrop(event: DragEvent): void {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) this.actions.openFile(file);
  }

  /** A game that isn't built in takes a moment to read, and Play waits for it. */
  private play(): void {
    const { picked } = this.selection;
    if (picked.status === 'reading') picked.then = () => this.play();
    else if (this.canPlay) this.actions.play(this.choice);
  }

  /** A draft that can't be played is never chosen, and it is the one to mend. */
  private edit(): void {
    const { picked } = this.selection;
    if (isDraft(picked.source)) this.actions.edit({ id: picked.source });
    else if (picked.status === 'reading') picked.then = () => this.edit();
    else this.actions.edit({ pack: isBuiltIn(picked.source) ? undefined : this.choice.pack });
  }

  /** A game that is removed stays picked, so that a slip can be undone. */
  private toggleKept(): void {
    const { selection } = this;
    const { picked, received } = selection;
    if (received?.source === picked.source && !(picked.source in collection.get())) {
      return this.showError(collect(picked.source, received.pack));
    }
    removeCollected(picked.source);
    if (picked.status === 'failed') selection.fallBack();
    // Or a reload would bring it back.
    if (selection.isLinked) {
      selection.forgetLink();
      this.actions.dropLink();
    }
    this.showError('');
  }

  private show(): void {
    const { selection, choice } = this;
    const { picked } = selection;
    const mazeFault = this.preview();
    const fault = picked.status === 'failed' ? picked.reason : mazeFault;
    this.canPlay = fault === null;
    this.screen.draw({
      ...introduce(choice),
      heading: this.heading(),
      rules: choice.rules,
      games: gameOptions(selection, site.packs),
      source: picked.source,
      levels: levelOptions(choice),
      startLevel: choice.startLevel,
      nextPack: nextPack(picked.source, site.packs),
      isKept: isReceived(picked.source) ? picked.source in collection.get() : undefined,
      practice: choice.practice ?? false,
      canPlay: this.canPlay,
      notice: fault ?? selection.notice,
    });
  }

  /** A game from someone else is named above the menu, and so is any that has an author. */
  private heading(): TitleModel['heading'] {
    const { pack, source = '' } = this.choice;
    const isNamed = pack && (isReceived(source) || pack.author);
    if (!isNamed || this.selection.picked.status === 'failed') return undefined;
    return { title: titleOf(pack), author: pack.author?.trim() ?? '' };
  }

  /** Draws the chosen maze, or returns what is wrong with it. */
  private preview(): string | null {
    const { view } = this.display.mounted;
    this.demo = null;
    if (needsTwists(this.choice)) this.actions.loadTwists();
    try {
      const game = new Game(setupFor(this.choice));
      view.hud.setBest(bestScoreIn(game));
      view.draw(game, { rate: 1 });
      this.demo = new Demo(view, game, this.actions.loadBot);
      return null;
    } catch (error) {
      if (!(error instanceof UnplayableLevel)) throw error;
      view.showMistakes(error);
      return `This maze can't be played yet. ${describeFirstError(error.problems)}`;
    }
  }
}
