import { PACMAN_SEAT, type GameEvent } from '../../engine/events';
import { UnplayableLevel } from '../../engine/stage';
import { toTicks } from '../../engine/units';
import type { Direction } from '../../maze/direction';
import type { App } from '../app';
import { type Choice, setupFor } from '../choice';
import { byId } from '../dom';
import type { Command, Device } from '../input/controls';
import { showEndScreen } from '../screens/end-screen';
import { Session } from '../session';
import { reachLevel } from '../storage/progress';
import { bestScore } from '../storage/scores';
import { settings } from '../storage/settings';
import { announceStage } from '../view/announcer';
import type { Scene } from './scene';

/** The moment between resuming and moving, to find the keys again. */
const BEAT_TICKS = toTicks(0.6);

/** One game, from its ready pause to its end screen. */
export class PlayScene implements Scene {
  protected readonly session: Session;
  protected readonly exitLabel: string = 'Title screen';
  protected paused = false;
  /** The game speed of the settings. */
  private speed = 1;
  /** Ticks that are due. In a slowed game, the fraction left over waits for the next turn. */
  private owed = 0;
  private beat = 0;

  constructor(
    protected readonly app: App,
    protected readonly choice: Choice,
  ) {
    this.session = new Session(setupFor(choice), false);
    this.readSpeed();
  }

  enter(): void {
    const { app } = this;
    const { game } = this.session;
    byId('resume').onclick = () => this.resume();
    byId('restart').onclick = byId('again').onclick = () => this.restart();
    byId('quit').onclick = byId('to-title').onclick = () => this.quit();
    byId('to-title').textContent = this.exitLabel;
    app.screens.show(null);
    app.view.hud.record = bestScore(game.rules.id);
    app.sound.begin();
    announceStage(game);
    this.draw();
  }

  leave(): void {
    this.setBeat(0);
  }

  advance(ticks: number): void {
    const { game } = this.session;
    if (this.paused || game.isOver || ticks === 0) return;
    if (this.beat > 0) return this.countBeat(ticks);
    try {
      for (this.owed += ticks * this.pace; this.owed >= 1 && !game.isOver; this.owed--) this.tick();
    } catch (error) {
      if (!(error instanceof UnplayableLevel)) throw error;
      return void this.app.showTitle({ ...this.choice, startLevel: game.state.level + 1 });
    }
    this.draw();
    if (game.isOver) this.showEnd();
  }

  steer(direction: Direction, device: Device): void {
    const seat = this.seatOf ? this.seatOf(device) : PACMAN_SEAT;
    if (seat >= 0) this.session.press({ seat, direction });
  }

  command(command: Command): void {
    if (this.session.game.isOver) {
      if (command === 'start') this.restart();
      if (command === 'back') this.quit();
    } else if (command === 'pause' || command === 'back' || command === 'start') {
      if (this.paused) this.resume();
      else this.interrupt('');
    }
  }

  interrupt(reason: string): void {
    if (this.paused || this.session.game.isOver) return;
    this.paused = true;
    this.setBeat(0);
    this.app.sound.setPaused(true);
    byId('pause-reason').textContent = reason;
    this.app.screens.show(byId('pause'));
    this.draw();
  }

  /** The seat that a device steers, or -1. Without it, they all steer the eater. */
  protected seatOf?(device: Device): number;

  /** Game time over real time, while it runs. */
  protected get pace(): number {
    return this.speed;
  }

  protected get rate(): number {
    return this.paused || this.beat > 0 ? 0 : this.pace;
  }

  protected showEnd(): void {
    const { game, recording } = this.session;
    showEndScreen(this.app, game, recording, this.whyUnranked());
    if (!this.seatOf) this.app.online?.gameOver(game, recording, this.choice);
  }

  protected restart(): void {
    this.app.play(this.choice);
  }

  protected quit(): void {
    this.app.showTitle(this.choice);
  }

  protected resume(): void {
    this.paused = false;
    this.readSpeed();
    this.setBeat(this.session.game.state.phase === 'playing' ? BEAT_TICKS : 0);
    this.app.sound.setPaused(this.beat > 0);
    this.app.screens.show(null);
    this.draw();
  }

  protected tick(): readonly GameEvent[] {
    const { game } = this.session;
    const level = game.state.level;
    const events = this.session.tick();
    this.app.follow(events, game);
    if (game.state.level > level && !this.choice.level) reachLevel(game.rules.id, game.state.level);
    return events;
  }

  protected draw(): void {
    const { game } = this.session;
    this.app.setPhase(this.paused ? 'paused' : game.state.phase);
    this.app.view.draw(game, { rate: this.rate });
  }

  protected whyUnranked(): string | null {
    if (this.session.assisted) return "Practice and slowed games don't count for the top ten.";
    if (this.app.online && this.choice.source === 'daily') return 'The daily maze ranks online.';
    if (this.choice.level) return 'Only the built-in mazes count for the top ten.';
    return this.choice.startLevel > 1 ? 'Only games from level 1 count for the top ten.' : null;
  }

  protected setBeat(ticks: number): void {
    this.beat = ticks;
    document.body.classList.toggle('resuming', ticks > 0);
  }

  private readSpeed(): void {
    this.speed = settings.get().speed;
    this.session.assisted ||= this.speed < 1;
  }

  private countBeat(ticks: number): void {
    this.setBeat(Math.max(0, this.beat - ticks));
    if (this.beat > 0) return;
    this.app.sound.setPaused(false);
    this.draw();
  }
}
