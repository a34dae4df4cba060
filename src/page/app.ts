import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/game';
import type { Recording } from '../engine/recording';
import type { Direction } from '../maze/direction';
import type { Choice } from './choice';
import type { Command, Controls, Device } from './input/controls';
import { loadStyles } from './lazy';
import { PlayScene } from './scenes/play';
import type { Scene } from './scenes/scene';
import { TitleScene } from './scenes/title';
import { Screens } from './screens/screens';
import { applySettings } from './settings/apply';
import type { Sound } from './sound/sound';
import { type Settings, settings } from './storage/settings';
import { announceEvent } from './view/announcer';
import { GameView } from './view/game-view';

const LOAD_FAILED = "That part of the game didn't load. Check the connection, and reload the page.";

/** What the leaderboard needs to hear of a game. */
export interface Online {
  advance(ticks: number): void;
  /** Called once the end screen is showing. */
  gameOver(game: Game, recording: Recording, choice: Choice): void;
}

/** Holds what all scenes share, and hands the controls to the one that is running. */
export class App implements Controls {
  readonly view = new GameView();
  readonly screens = new Screens();
  scene: Scene | null = null;
  /** Set only on a site that has a server. */
  online?: Online;
  /** A game ignores presses between lives and levels, so what is still held is pressed again now. */
  onReady?: () => void;
  private phase = '';

  constructor(
    readonly sound: Sound,
    /** What the title screen has chosen. */
    public choice: Choice,
  ) {
    applySettings(this);
  }

  go(scene: Scene): void {
    this.scene?.leave?.();
    this.sound.stop();
    this.sound.setPaused(false);
    this.scene = scene;
    scene.enter();
  }

  showTitle(choice = this.choice, notice?: string): TitleScene {
    this.choice = choice;
    const title = new TitleScene(this, notice);
    this.go(title);
    return title;
  }

  edit(): void {
    this.load(import('../editor/editor'), 'editor', ({ openEditor }) => openEditor(this));
  }

  play(choice: Choice): void {
    if (!choice.practice) return this.go(new PlayScene(this, choice));
    this.load(import('./practice/practice'), 'practice', ({ PracticeScene }) =>
      this.go(new PracticeScene(this, choice)),
    );
  }

  /** Uses a part that is loaded on demand, with its stylesheet, unless the player has moved on. */
  load<Part>(part: Promise<Part>, styles: string | null, use: (part: Part) => unknown): void {
    const { scene } = this;
    const ifStillHere = (action: () => unknown): unknown => this.scene === scene && action();
    Promise.all([part, styles && loadStyles(styles)]).then(
      ([loaded]) => ifStillHere(() => use(loaded)),
      () => ifStillHere(() => this.sayLoadFailed()),
    );
  }

  setPhase(phase: string): void {
    if (phase === this.phase) return;
    document.body.dataset.phase = this.phase = phase;
    if (phase === 'ready' && !this.screens.current) this.onReady?.();
  }

  /** Sound, pop-ups and announcements for one tick's events. */
  follow(events: readonly GameEvent[], game: Game): void {
    this.sound.follow(events, game.state);
    this.view.follow(events, game);
    for (const event of events) announceEvent(event, game);
  }

  steer(direction: Direction, device: Device): void {
    if (!this.screens.current) this.scene?.steer?.(direction, device);
    else if (device !== 'touch') this.screens.navigate(direction);
  }

  command(command: Command): void {
    if (command === 'mute') this.changeSettings({ muted: !settings.get().muted });
    else if (command === 'confirm' && this.screens.current) this.screens.confirm();
    else if (this.screens.closeOver) this.screens.closeOver();
    else this.scene?.command?.(command);
  }

  gesture(): void {
    this.sound.unlock();
  }

  changeSettings(change: Partial<Settings>): void {
    settings.update((current) => ({ ...current, ...change }));
    applySettings(this);
  }

  /** A paused or finished game mustn't be lost to a part that didn't load. */
  private sayLoadFailed(): void {
    const remark = this.screens.current?.querySelector('#pause-reason, #end-remark');
    if (remark) remark.textContent = LOAD_FAILED;
    else this.showTitle(this.choice, LOAD_FAILED);
  }
}
