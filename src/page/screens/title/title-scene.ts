import { Game } from '../../../engine/game';
import type { Pack } from '../../../engine/pack';
import { levelOf } from '../../../engine/setup';
import { UnplayableLevel } from '../../../engine/stage';
import { toTicks } from '../../../engine/units';
import { gameKey } from '../../../formats/content-key';
import { describeFirstError } from '../../../maze/problem';
import type { Command } from '../../../play/input/controls';
import { DAY_MS, dateAt, streakOn, wasPlayed } from '../../storage/daily';
import { bestScore } from '../../storage/scores';
import type { Display, Scene } from '../../ui/scene';
import { needsTwists, setupFor } from '../../choice';
import { remarkOnSpeed } from '../play/kept';
import { DAILY, isDraft, isReceived } from '../../sources';
import type { Demo } from './demo';
import { MOST_CARDS } from './ghost-list';
import { introduce } from './introduction';
import type { OpenedGame, Selection, TitleAddress } from './selection';
import { type Menu, TitleScreen } from './title-screen';

/** The maze stands still for this long first, so that someone who came to play never loads the demo. */
const DEMO_WAIT_TICKS = toTicks(2.5);

export interface TitleActions {
  address(): TitleAddress;
  loadDemo(): Promise<typeof Demo>;
  /** Fetches the art of tiles, messages, backgrounds and a crowd of ghosts. */
  loadTwists(): void;
  /** The best, streak and result of a day whose game has been read. */
  dailyPanel(day: string): HTMLElement | undefined;
  play(isPractice?: boolean): void;
  /** Opens the editor on a stored draft, or on a copy of a pack, or else where it was left. */
  edit(source: { id?: string; pack?: Pack }): void;
  /** Opens a game, a replay, or whatever the editor takes. */
  openFile(file: File): void;
  open(menu: Menu): void;
}

/** The title screen, with the chosen maze on show beside it. */
export class TitleScene implements Scene {
  private readonly screen: TitleScreen;
  /** Why the game that is picked can't be played. */
  private fault: string | null = null;
  /** The game on show, and the ticks until the bot starts to play it. */
  private shown: { game: Game; wait: number; demo?: Demo } | null = null;
  private isInMenu = false;
  /** When the next day's maze is due. */
  private midnight = Infinity;

  constructor(
    private readonly display: Display,
    private readonly selection: Selection,
    private readonly actions: TitleActions,
  ) {
    this.screen = new TitleScreen({
      play: () => this.play(),
      pickDaily: () => {
        if (selection.picked.source === DAILY) return this.play();
        selection.pickGame(DAILY);
        this.screen.focusPlay();
      },
      edit: () => this.edit(),
      open: (menu) => {
        this.isInMenu = menu !== 'mazes';
        actions.open(menu);
      },
    });
  }

  enter(signal: AbortSignal): void {
    const { selection } = this;
    const { mounted, screens } = this.display;
    mounted.setPhase('title');
    selection.onChange = () => signal.aborted || this.show();
    selection.follow(this.actions.address());
    selection.refresh();
    // Another tab may have set a record, or changed the draft that is picked.
    const follow = (): void =>
      isDraft(selection.picked.source) ? selection.refresh() : this.draw();
    window.addEventListener('storage', follow, { signal });
    if (this.isInMenu) screens.showAgain(this.screen.root);
    else screens.show(this.screen.root);
    this.isInMenu = false;
    window.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    window.addEventListener('drop', (event) => this.takeDrop(event), { signal });
  }

  leave(): void {
    if (this.shown) this.display.mounted.view.draw(this.shown.game, { rate: 0, demo: true });
    this.selection.setAside();
  }

  advance(ticks: number): void {
    if (Date.now() >= this.midnight) this.selection.refresh();
    const { shown } = this;
    const { view } = this.display.mounted;
    // Someone who asked for less motion gets no demo.
    if (!shown || !view.isSmooth) return;
    shown.demo?.advance(ticks);
    if (shown.wait <= 0 || (shown.wait -= ticks) > 0) return;
    this.actions.loadDemo().then(
      (Demo) => (shown.demo = new Demo(view, shown.game)),
      // Offline, the title screen is whole without its demo.
      () => null,
    );
  }

  command(command: Command): void {
    if (command === 'start') this.play();
  }

  /** A game that isn't built in takes a moment to read, and Play waits for it. */
  play(isPractice?: boolean): void {
    const { picked } = this.selection;
    if (picked.status === 'reading') picked.then = () => this.play(isPractice);
    else if (this.fault === null) this.actions.play(isPractice);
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

  showOfflineReady(): void {
    this.screen.showOfflineReady();
  }

  private takeDrop(event: DragEvent): void {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) this.actions.openFile(file);
  }

  /** A draft that can't be played is never chosen, and it is the one to mend. */
  private edit(): void {
    const { picked, choice } = this.selection;
    if (isDraft(picked.source)) this.actions.edit({ id: picked.source });
    else if (picked.status === 'reading') picked.then = () => this.edit();
    else this.actions.edit({ pack: isReceived(picked.source) ? choice.pack : undefined });
  }

  private show(): void {
    const { picked } = this.selection;
    const mazeFault = this.preview();
    this.fault = picked.status === 'failed' ? picked.reason : mazeFault;
    this.draw();
  }

  private draw(): void {
    const { choice, picked, notice } = this.selection;
    const today = dateAt();
    const streak = streakOn(today);
    this.midnight = Date.parse(today) + DAY_MS;
    this.screen.draw({
      ...introduce(choice),
      record: (choice.day && this.actions.dailyPanel(choice.day)) || this.record(),
      dailyNews: streak ? `${streak}-day streak` : wasPlayed(today) ? 'try again' : 'new today',
      speedRemark: remarkOnSpeed(choice),
      canRemix: isReceived(picked.source),
      canPlay: this.fault === null,
      notice: this.fault ?? notice,
    });
  }

  private record(): string {
    const { choice } = this.selection;
    const { startLevel } = choice;
    if (startLevel > 1) {
      return `From level ${startLevel}: ${levelOf(choice, startLevel).name || 'Maze'}`;
    }
    const best = bestScore(gameKey(choice));
    return best ? `Best ${best}` : '';
  }

  /** Draws the chosen maze, or returns what is wrong with it. */
  private preview(): string | null {
    const { view } = this.display.mounted;
    const { choice } = this.selection;
    this.shown = null;
    if (needsTwists(choice)) this.actions.loadTwists();
    try {
      const game = new Game(setupFor(choice));
      if (game.ghosts.length > MOST_CARDS) this.actions.loadTwists();
      view.hud.setBest(bestScore(gameKey(choice)));
      view.draw(game, { rate: 1 });
      this.shown = { game: game.skipOpening(), wait: DEMO_WAIT_TICKS };
      return null;
    } catch (error) {
      if (!(error instanceof UnplayableLevel)) throw error;
      view.showMistakes(error);
      return `This maze can't be played yet. ${describeFirstError(error.problems)}`;
    }
  }
}
