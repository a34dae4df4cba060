import { Game } from '../../../engine/game';
import type { Pack } from '../../../engine/pack';
import { levelOf } from '../../../engine/setup';
import { UnplayableLevel } from '../../../engine/stage';
import { gameKey } from '../../../formats/content-key';
import { describeFirstError } from '../../../maze/problem';
import type { Command } from '../../../play/input/controls';
import { type Choice, setupFor } from '../../picking/choice';
import type { Selection } from '../../picking/selection';
import { DAILY } from '../../picking/source';
import { dateAt, streakOn, wasPlayed } from '../../storage/daily';
import { bestScore } from '../../storage/scores';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { ShareNote } from '../../ui/share-note';
import { dailyPanel } from '../daily/daily-panel';
import { remarkOnSpeed } from '../play/kept';
import { Demo } from './demo';
import { introduce } from './introduction';
import { drawLogo } from './logo';
import { type TitleButtons, titleScreen } from './title-screen';

export interface TitleActions extends Omit<TitleButtons, 'play' | 'pickDaily' | 'edit'> {
  address(): URL;
  play(isPractice: boolean): void;
  /** Opens the editor on a stored draft, or on a copy of a pack, or else where it was left. */
  edit(source: { id?: string; pack?: Pack }): void;
  /** Opens a game, a replay, or whatever the editor takes. */
  openFile(file: File): void;
}

/** The title screen, with the chosen maze on show beside it. */
export class TitleScene implements Scene {
  private readonly logo = drawLogo();
  private readonly note = new ShareNote();
  private demo?: Demo;
  /** What is wrong with the maze on show, or ''. */
  private mazeFault = '';
  /** The day on which the screen was last drawn. */
  private today = '';
  /** It was left for a menu that changes no game, so the focus returns to that menu's button. */
  private isInMenu = false;
  private isReadyOffline = false;

  constructor(
    private readonly display: Display,
    private readonly selection: Selection,
    private readonly actions: TitleActions,
  ) {}

  enter(signal: AbortSignal): void {
    const { selection } = this;
    const { mounted, screens } = this.display;
    mounted.setPhase('title');
    selection.follow(this.actions.address());
    selection.onChange = () => this.showSelection();
    selection.refresh();
    if (this.isInMenu) screens.showAgain(this.view);
    else screens.show(this.view);
    this.isInMenu = false;
    // Another tab may have set a record, or changed the draft that is picked.
    const follow = (): void =>
      selection.source.kind === 'draft' ? selection.refresh() : screens.redraw();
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
    if (command === 'start') this.play(false);
  }

  /** A game that isn't built in takes a moment to read, and Play waits for it. */
  play(isPractice: boolean): void {
    this.selection.whenReady(() => this.mazeFault || this.actions.play(isPractice));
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

  private readonly view: View = () => {
    const { choice, source, failure, notice } = this.selection;
    const fault = failure || this.mazeFault;
    const model = {
      ...introduce(choice),
      logo: this.logo,
      record: choice.day ? dailyPanel(choice.day, this.note) : describeRecord(choice),
      dailyNews: dailyNews(this.today),
      speedRemark: remarkOnSpeed(choice),
      canRemix: source.kind === 'received',
      canPlay: !fault,
      notice: fault || notice,
      keys: this.display.mounted.keys,
      isReadyOffline: this.isReadyOffline,
    };
    return titleScreen(model, this.buttons);
  };

  private readonly buttons: TitleButtons = {
    play: () => this.play(false),
    pickDaily: () => this.pickDaily(),
    edit: () => this.edit(),
    openMazes: () => this.actions.openMazes(),
    openScores: () => this.openMenu(this.actions.openScores),
    openSettings: () => this.openMenu(this.actions.openSettings),
    openMore: () => this.openMenu(this.actions.openMore),
  };

  private openMenu(open: () => void): void {
    this.isInMenu = true;
    open();
  }

  private pickDaily(): void {
    if (this.selection.source.kind === 'daily') return this.play(false);
    this.selection.pick(DAILY);
    this.showPicked();
  }

  private showPicked(): void {
    this.selection.refresh();
    this.display.screens.focusMainButton();
  }

  private takeDrop(event: DragEvent): void {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) this.actions.openFile(file);
  }

  /** The editor opens the draft that is picked, or a copy of a received game, or else where it was left. */
  private edit(): void {
    const { selection, actions } = this;
    const { source } = selection;
    if (source.kind === 'draft') actions.edit({ id: source.id });
    else if (source.kind !== 'link' && source.kind !== 'received') actions.edit({});
    else if (selection.failure) actions.edit({});
    else selection.whenReady(() => actions.edit({ pack: selection.choice.pack }));
  }

  private showSelection(): void {
    const { mounted, screens } = this.display;
    const { choice } = this.selection;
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

function describeRecord(choice: Choice): string {
  const { startLevel } = choice;
  if (startLevel > 1) {
    return `From level ${startLevel}: ${levelOf(choice, startLevel).name || 'Maze'}`;
  }
  const best = bestScore(gameKey(choice));
  return best ? `Best ${best}` : '';
}

function dailyNews(today: string): string {
  const streak = streakOn(today);
  if (streak > 0) return `${streak}-day streak`;
  return wasPlayed(today) ? 'try again' : 'new today';
}
