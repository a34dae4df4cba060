import type { GhostRole } from '../../engine/ghost-roles';
import { Game, levelOf } from '../../engine/game';
import type { Level } from '../../engine/level';
import { UnplayableLevel } from '../../engine/stage';
import { describeFirstError } from '../../maze/problem';
import type { Command } from '../../play/input/controls';
import { RULE_SETS, rulesFor } from '../../rules/rule-sets';
import { listMyLevels, myLevels } from '../../storage/my-levels';
import { levelReached } from '../../storage/progress';
import { bestScore } from '../../storage/scores';
import type { OnlineMenu } from '../../ui/online-menu';
import type { Display, Scene } from '../../ui/scene';
import { type Choice, choiceFromUrl, setupFor } from '../choice';
import { type Bot, Demo } from './demo';
import { type MazeOption, TitleScreen } from './title-screen';

/** What the page's address says to the title screen. Either may be ''. */
export interface TitleAddress {
  /** `?rules=ID&level=ID&seed=N&daily`. */
  readonly query: string;
  /** A `#map=` link. */
  readonly link: string;
}

/** What the maze picker shows. Its `id` is a level's number, `daily`, `link` or a draft's id. */
type MazePick = { readonly id: string } & (
  | { readonly status: 'unread' | 'chosen' }
  | { readonly status: 'reading'; thenPlay: boolean }
  | { readonly status: 'failed'; readonly reason: string }
);

export interface TitleActions {
  address(): TitleAddress;
  /** Reads a maze that isn't built in. Gives its level, or the reason why there is none. */
  readMaze(source: string, link: string): Promise<Level | string>;
  loadBot(): Promise<Bot>;
  play(choice: Choice): void;
  /** Opens the editor on a stored draft, or on a copy of a level, or else where it was left. */
  edit(source: { id?: string; level?: Level }): void;
  watch(file: File): void;
  openSettings(): void;
  openMultiplayer(choice: Choice): void;
}

/** Whether a value of the maze picker is one of My levels. */
function isDraft(id: string): boolean {
  return !Number(id) && id !== 'daily' && id !== 'link';
}

/** The title screen, with the chosen maze on show beside it. */
export class TitleScene implements Scene {
  choice: Choice = { rules: RULE_SETS[0], startLevel: 1 };
  private readonly screen: TitleScreen;
  private pick: MazePick = { id: '1', status: 'chosen' };
  private address: TitleAddress = { query: '', link: '' };
  private linkName = '';
  private notice = '';
  private ghosts: readonly GhostRole[] = [];
  private canPlay = true;
  private demo: Demo | null = null;
  private isInSettings = false;

  constructor(
    private readonly display: Display,
    private readonly actions: TitleActions,
  ) {
    this.screen = new TitleScreen({
      play: () => this.play(),
      pickRules: (rules) => {
        if (Number(this.pick.id)) this.pick = { id: '1', status: 'chosen' };
        this.choose({ rules, startLevel: 1 });
      },
      pickMaze: (id) => {
        this.notice = '';
        void this.read(id);
      },
      togglePractice: () => this.choose({ practice: !this.choice.practice }),
      // A draft that can't be played is never chosen, and it is the one to mend.
      edit: () =>
        actions.edit(isDraft(this.pick.id) ? { id: this.pick.id } : { level: this.choice.level }),
      watch: actions.watch,
      openSettings: () => {
        this.isInSettings = true;
        actions.openSettings();
      },
      openMultiplayer: () => actions.openMultiplayer(this.choice),
    });
  }

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    mounted.setPhase('title');
    this.follow(this.actions.address());
    this.refresh();
    myLevels.watch(() => this.refresh(), signal);
    if (this.isInSettings) screens.showAgain(this.screen.root);
    else screens.show(this.screen.root);
    this.isInSettings = false;
    window.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    window.addEventListener('drop', (event) => this.takeDrop(event), { signal });
  }

  leave(): void {
    this.demo?.stop();
    this.notice = '';
    if (this.pick.status === 'reading') this.select(this.pick.id);
  }

  advance(ticks: number): void {
    this.demo?.advance(ticks);
  }

  command(command: Command): void {
    if (command === 'start') this.play();
  }

  showError(message: string): void {
    this.notice = message;
    this.show();
  }

  /** Picks a maze, for the next time that the title screen is shown. */
  select(id: string): void {
    this.pick = { id, status: 'unread' };
  }

  /** Picks the draft that the editor was left on. Null is one that can't be played. */
  selectDraft(id: string | null): void {
    if (id) this.select(id);
    else if (isDraft(this.pick.id)) this.select('1');
  }

  showOnlineMenu(menu: OnlineMenu): void {
    this.screen.drawOnline({
      ...menu,
      openLeaderboard: () => menu.openLeaderboard(this.choice.rules.id, this.pick.id === 'daily'),
    });
  }

  /** Takes up whatever has changed in the address since it was last seen. */
  private follow(address: TitleAddress): void {
    const before = this.address;
    this.address = address;
    if (address.query !== before.query) {
      const { choice, complaints } = choiceFromUrl(address.query);
      this.choice = choice;
      this.notice = complaints.join(' ');
      const { id } = this.pick;
      this.select(isDraft(id) ? id : (choice.source ?? String(choice.startLevel)));
    }
    if (address.link === before.link) return;
    this.linkName = '';
    if (address.link) this.select('link');
    else if (this.pick.id === 'link') this.select('1');
  }

  /** A draft is read afresh, since another tab may have changed or deleted it. */
  private refresh(): void {
    const { id, status } = this.pick;
    if (isDraft(id)) void this.read(id in myLevels.get() ? id : '1');
    else if (status === 'unread') void this.read(id);
    else this.show();
  }

  private takeDrop(event: DragEvent): void {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) this.actions.watch(file);
  }

  private play(): void {
    if (this.pick.status === 'reading') this.pick.thenPlay = true;
    else if (this.canPlay) this.actions.play(this.choice);
  }

  private choose(change: Partial<Choice>): void {
    this.choice = { ...this.choice, ...change };
    this.notice = '';
    this.show();
  }

  /** Makes a maze the choice. One that isn't built in takes a moment, and Play waits for it. */
  private async read(id: string): Promise<void> {
    if (Number(id)) {
      this.pick = { id, status: 'chosen' };
      this.choice = { ...this.choice, level: undefined, source: undefined, startLevel: Number(id) };
      return this.show();
    }
    const reading: MazePick = (this.pick = { id, status: 'reading', thenPlay: false });
    this.show();
    const level = await this.actions.readMaze(id, this.address.link);
    if (reading !== this.pick) return;
    if (typeof level !== 'string') {
      // A level brings its rule set, but only once, so that the player can pick another.
      const isNew = id !== this.choice.source || level.rules !== this.choice.level?.rules;
      const rules = isNew && level.rules && id !== 'daily' ? rulesFor(level) : this.choice.rules;
      if (id === 'link') this.linkName = level.name ?? '';
      this.pick = { id, status: 'chosen' };
      this.choice = { ...this.choice, rules, level, source: id, startLevel: 1 };
      this.show();
      if (reading.thenPlay) this.play();
    } else if (isDraft(id)) {
      this.pick = { id, status: 'failed', reason: level };
      this.show();
    } else {
      // A broken link leaves a built-in maze picked, so that the title screen still works.
      this.notice = level;
      await this.read(String(this.choice.startLevel));
    }
  }

  private show(): void {
    const { pick, choice } = this;
    const mazeFault = this.preview();
    const fault = pick.status === 'failed' ? pick.reason : mazeFault;
    this.canPlay = fault === null;
    this.screen.draw({
      rules: choice.rules,
      mazes: this.mazes(),
      myLevels: listMyLevels(),
      maze: pick.id,
      ghosts: this.ghosts,
      practice: choice.practice ?? false,
      canPlay: this.canPlay,
      notice: fault ?? this.notice,
    });
  }

  /** Every built-in maze that has been reached or that the address asks for, and then the others. */
  private mazes(): MazeOption[] {
    const { rules, startLevel } = this.choice;
    const reached = Math.min(levelReached(rules.id), rules.lastLevel ?? rules.levels.length);
    const numbers = new Set([...Array.from({ length: reached }, (_, i) => i + 1), startLevel]);
    return [
      ...[...numbers].map((number) => ({
        id: String(number),
        name: `${number}. ${levelOf({ rules }, number).name ?? 'Maze'}`,
      })),
      { id: 'daily', name: 'Daily maze' },
      ...(this.address.link ? [{ id: 'link', name: this.linkName || 'Shared maze' }] : []),
    ];
  }

  /** Draws the chosen maze, or returns what is wrong with it. */
  private preview(): string | null {
    const { view } = this.display.mounted;
    this.demo = null;
    try {
      const game = new Game(setupFor(this.choice));
      view.hud.record = bestScore(game.rules.id);
      view.draw(game, { rate: 1 });
      this.ghosts = game.stage.ghosts;
      this.demo = new Demo(view, game, this.actions.loadBot);
      return null;
    } catch (error) {
      if (!(error instanceof UnplayableLevel)) throw error;
      view.showMistakes(error);
      return `This maze can't be played yet. ${describeFirstError(error.problems)}`;
    }
  }
}
