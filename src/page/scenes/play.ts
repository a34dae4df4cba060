import { EATER_SEAT, type Input } from '../../engine/events';
import { Game } from '../../engine/game';
import { UnplayableLevel } from '../../engine/stage';
import { toTicks } from '../../engine/units';
import type { Direction } from '../../maze/direction';
import type { App } from '../app';
import { type Choice, setupFor } from '../choice';
import { byId } from '../dom';
import type { Command } from '../input/controls';
import { showEndScreen } from '../screens/end-screen';
import { reachLevel } from '../storage/progress';
import { bestScore } from '../storage/scores';
import { announceStage } from '../view/announcer';
import type { Scene } from './scene';

/** The moment between resuming and moving, to find the keys again. */
const BEAT_TICKS = toTicks(0.6);

/** One game, from its ready pause to its end screen. */
export class PlayScene implements Scene {
  private readonly game: Game;
  /** Presses wait here for the next tick, so that even the shortest tap counts. */
  private presses: Input[] = [];
  private paused = false;
  private beat = 0;

  constructor(
    private readonly app: App,
    private readonly choice: Choice,
  ) {
    this.game = new Game(setupFor(choice));
  }

  enter(): void {
    const { app, choice, game } = this;
    byId('resume').onclick = () => this.resume();
    byId('restart').onclick = byId('again').onclick = () => app.play(choice);
    byId('quit').onclick = byId('to-title').onclick = () => app.showTitle(choice);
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
    if (this.paused || this.game.isOver || ticks === 0) return;
    try {
      for (let tick = 0; tick < ticks && !this.game.isOver; tick++) this.tick();
    } catch (error) {
      if (!(error instanceof UnplayableLevel)) throw error;
      return this.app.showTitle({ ...this.choice, startLevel: this.game.state.level + 1 });
    }
    this.draw();
    if (this.game.isOver) showEndScreen(this.app.screens, this.game, this.whyUnranked());
  }

  steer(direction: Direction): void {
    this.presses.push({ seat: EATER_SEAT, direction });
  }

  command(command: Command): void {
    if (this.game.isOver) {
      if (command === 'start') this.app.play(this.choice);
      if (command === 'back') this.app.showTitle(this.choice);
    } else if (command === 'pause' || command === 'back' || command === 'start') {
      if (this.paused) this.resume();
      else this.interrupt('');
    }
  }

  interrupt(reason: string): void {
    if (this.paused || this.game.isOver) return;
    this.paused = true;
    this.setBeat(0);
    this.app.sound.setPaused(true);
    byId('pause-reason').textContent = reason;
    this.app.screens.show(byId('pause'));
    this.draw();
  }

  private resume(): void {
    this.paused = false;
    this.setBeat(this.game.state.phase === 'playing' ? BEAT_TICKS : 0);
    this.app.sound.setPaused(this.beat > 0);
    this.app.screens.show(null);
    this.draw();
  }

  private setBeat(ticks: number): void {
    this.beat = ticks;
    document.body.classList.toggle('resuming', ticks > 0);
  }

  private tick(): void {
    const { app, game } = this;
    if (this.beat > 0) {
      this.setBeat(this.beat - 1);
      if (this.beat === 0) app.sound.setPaused(false);
      return;
    }
    const level = game.state.level;
    const events = game.tick(this.presses);
    this.presses = [];
    app.follow(events, game);
    if (game.state.level > level && !this.choice.level) reachLevel(game.rules.id, game.state.level);
  }

  private draw(): void {
    this.app.setPhase(this.paused ? 'paused' : this.game.state.phase);
    this.app.view.draw(this.game, { rate: this.paused || this.beat > 0 ? 0 : 1 });
  }

  private whyUnranked(): string | null {
    if (this.choice.level) return 'Only the built-in mazes count for the top ten.';
    return this.choice.startLevel > 1 ? 'Only games from level 1 count for the top ten.' : null;
  }
}
