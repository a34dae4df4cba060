import type { GameEvent } from '../../engine/events';
import type { App } from '../app';
import type { Choice } from '../choice';
import { PlayScene } from '../scenes/play';
import { GhostMinds } from './ghost-minds';
import { History } from './history';
import { PracticeBar } from './practice-bar';

/** A game that shows how the ghosts think, and can be slowed and rewound. */
export class PracticeScene extends PlayScene {
  private readonly history = new History();
  private readonly bar = new PracticeBar();
  private readonly minds: GhostMinds;
  private rewinding = false;

  constructor(app: App, choice: Choice) {
    super(app, choice);
    this.session.assisted = true;
    this.minds = new GhostMinds(this.session.game);
  }

  override enter(): void {
    this.bar.attach();
    this.minds.attach();
    super.enter();
  }

  override leave(): void {
    this.bar.remove();
    this.minds.remove();
    super.leave();
  }

  override advance(ticks: number): void {
    const wasRewinding = this.rewinding;
    this.rewinding = this.bar.poll() && !this.paused;
    if (this.rewinding) return this.rewind(ticks);
    if (wasRewinding && !this.paused) this.resume();
    super.advance(ticks);
  }

  protected override get pace(): number {
    if (this.rewinding) return 0;
    return super.pace * (this.bar.slowed ? 0.5 : 1);
  }

  protected override tick(): readonly GameEvent[] {
    this.history.note(this.session.game);
    return super.tick();
  }

  protected override draw(): void {
    super.draw();
    this.minds.draw();
  }

  private rewind(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) {
      const earlier = this.history.back();
      if (earlier) this.session.rewindTo(earlier);
    }
    this.setBeat(0);
    this.app.sound.stop();
    // Even the end screen can be rewound out of.
    if (this.app.screens.current) this.app.screens.show(null);
    this.draw();
  }
}
