import type { GhostRole } from '../../engine/ghost-roles';
import { Game, levelOf } from '../../engine/game';
import type { Level } from '../../engine/level';
import { UnplayableLevel } from '../../engine/stage';
import { describeFirstError } from '../../maze/problem';
import type { Command } from '../../play/input/controls';
import { rulesFor } from '../../rules/rule-sets';
import { listMyLevels } from '../../storage/my-levels';
import { levelReached } from '../../storage/progress';
import { bestScore } from '../../storage/scores';
import type { OnlineMenu } from '../../ui/online-menu';
import type { Display, Scene } from '../../ui/scene';
import { type Choice, setupFor } from '../choice';
import { type Bot, Demo } from './demo';
import { type MazeOption, TitleScreen } from './title-screen';

export interface TitleActions {
  /** The `#map=` link in the page's address, or ''. */
  mapLink(): string;
  /** Reads a maze that isn't built in. Gives its level, or the reason why there is none. */
  readMaze(source: string, link: string): Promise<Level | string>;
  loadBot(): Promise<Bot>;
  play(choice: Choice): void;
  edit(choice: Choice): void;
  watch(file: File): void;
  openSettings(): void;
  openMultiplayer(choice: Choice): void;
}

/** Whether a value of the maze picker is one of My levels. */
export function isDraft(id: string): boolean {
  return !Number(id) && id !== 'daily' && id !== 'link';
}

/** The title screen, with the chosen maze on show beside it. */
export class TitleScene implements Scene {
  choice: Choice;
  private readonly screen: TitleScreen;
  /** What the maze picker shows: a level's number, or a `source`. It is chosen once it is read. */
  private picked: string;
  /** Set while the picked maze is being read. A press of Play waits for it. */
  private reading: { thenPlay: boolean } | null = null;
  private link = { hash: '', name: '' };
  private notice: string;
  private ghosts: readonly GhostRole[] = [];
  private canPlay = true;
  private demo: Demo | null = null;
  private isShowing = false;
  /** What to do on entering: read the picked maze afresh, or put the focus back where it was. */
  private next: 'read' | 'refocus' | null;

  constructor(
    private readonly display: Display,
    { choice, complaints }: { choice: Choice; complaints: string[] },
    private readonly actions: TitleActions,
  ) {
    this.choice = choice;
    this.picked = choice.source ?? String(choice.startLevel);
    this.next = choice.source ? 'read' : null;
    this.notice = complaints.join(' ');
    this.screen = new TitleScreen({
      play: () => this.play(),
      pickRules: (rules) => this.choose({ rules, startLevel: 1 }),
      pickMaze: (id) => void this.pick(id),
      togglePractice: () => this.choose({ practice: !this.choice.practice }),
      // A draft that can't be played is never chosen, and it is the one to mend.
      edit: () => actions.edit({ ...this.choice, source: this.picked }),
      watch: actions.watch,
      openSettings: () => {
        this.next = 'refocus';
        actions.openSettings();
      },
      openMultiplayer: () => actions.openMultiplayer(this.choice),
    });
  }

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    this.followLink();
    const { next } = this;
    this.next = null;
    this.isShowing = true;
    mounted.setPhase('title');
    this.show();
    if (next === 'read') void this.pick(this.picked, this.notice);
    if (next === 'refocus') screens.showAgain(this.screen.root);
    else screens.show(this.screen.root);
    window.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    window.addEventListener('drop', (event) => this.takeDrop(event), { signal });
  }

  leave(): void {
    this.demo?.stop();
    this.isShowing = false;
    this.notice = '';
    if (this.reading) this.next = 'read';
    this.reading = null;
  }

  advance(ticks: number): void {
    this.demo?.advance(ticks);
  }

  command(command: Command): void {
    if (command === 'start') this.play();
  }

  complain(message: string): void {
    this.notice = message;
    if (this.isShowing) this.show();
  }

  /** Picks a maze, for the next time that the title screen is shown. */
  select(id: string): void {
    this.picked = id;
    this.next = 'read';
  }

  /** Picks the draft that the editor was left on. Null is one that can't be played. */
  selectDraft(id: string | null): void {
    if (id ?? isDraft(this.picked)) this.select(id ?? '1');
  }

  showOnlineMenu(menu: OnlineMenu): void {
    this.screen.drawOnline({
      ...menu,
      openLeaderboard: () => menu.openLeaderboard(this.choice.rules.id, this.picked === 'daily'),
    });
  }

  private followLink(): void {
    const hash = this.actions.mapLink();
    if (hash === this.link.hash) return;
    this.link = { hash, name: '' };
    if (hash) this.select('link');
    else if (this.picked === 'link') this.select('1');
  }

  private takeDrop(event: DragEvent): void {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) this.actions.watch(file);
  }

  private play(): void {
    if (this.reading) this.reading.thenPlay = true;
    else if (this.canPlay) this.actions.play(this.choice);
  }

  private choose(change: Partial<Choice>, notice = ''): void {
    this.choice = { ...this.choice, ...change };
    if (!this.reading) this.picked = this.choice.source ?? String(this.choice.startLevel);
    this.notice = notice;
    this.show();
  }

  private async pick(id: string, notice = ''): Promise<void> {
    this.picked = id;
    this.reading = null;
    const builtIn = { level: undefined, source: undefined };
    if (Number(id)) return this.choose({ ...builtIn, startLevel: Number(id) }, notice);

    const reading = (this.reading = { thenPlay: false });
    const level = await this.actions.readMaze(id, this.link.hash);
    if (reading !== this.reading) return;
    this.reading = null;
    if (typeof level === 'string') {
      // A broken link leaves a built-in maze picked, so that the title screen still works.
      return isDraft(id) ? this.complain(level) : this.choose(builtIn, level);
    }
    if (id === 'link') this.link.name = level.name ?? '';
    const rules = level.rules && id !== 'daily' ? rulesFor(level) : this.choice.rules;
    this.choose({ rules, level, source: id, startLevel: 1 }, notice);
    if (reading.thenPlay) this.play();
  }

  private show(): void {
    const { rules, source, startLevel, practice = false } = this.choice;
    const fault = this.preview();
    const isChosen = this.picked === (source ?? String(startLevel));
    this.canPlay = fault === null && (isChosen || this.reading !== null || this.notice === '');
    this.screen.draw({
      rules,
      mazes: this.mazes(),
      myLevels: listMyLevels(),
      maze: this.picked,
      ghosts: this.ghosts,
      practice,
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
      ...(this.link.hash ? [{ id: 'link', name: this.link.name || 'Shared maze' }] : []),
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
