import { isRecovering } from '../../engine/dots';
import type { Game } from '../../engine/game';
import { TICK_MS } from '../../engine/units';
import { build } from '../dom';
import type { DrawOptions, Layer } from './game-view';

/** How far the bars may stray from the game. With smooth motion off, that is the size of their steps. */
const MAX_DRIFT_MS = 250;

/** While an energizer lasts, the scene changes colour and two bars show the time that is left. */
export class Surge implements Layer {
  readonly element = build('div', { id: 'surge' });
  private drain: Animation | null = null;

  constructor(private readonly root: HTMLElement) {}

  draw(game: Game, { rate, demo }: DrawOptions, isSmooth: boolean): void {
    const { state, stage } = game;
    const isOn = state.energizerTicks > 0 && state.phase === 'playing' && !demo;
    if (!isOn && !this.drain) return;
    this.root.classList.toggle('energized', isOn);
    this.element.classList.toggle('ending', isOn && isRecovering(game));
    if (!isOn) return this.stop();

    const duration = stage.energizerTicks * TICK_MS;
    if (this.drain?.effect?.getTiming().duration !== duration) this.stop();
    const drain = (this.drain ??= this.element.animate(
      { transform: ['none', 'scaleX(0)'] },
      { duration, fill: 'both' },
    ));
    const currentTime = duration - state.energizerTicks * TICK_MS;
    const playbackRate = isSmooth && game.isMoving ? rate : 0;
    const drift = Math.abs(Number(drain.currentTime) - currentTime);
    if (playbackRate !== drain.playbackRate || drift > MAX_DRIFT_MS) {
      Object.assign(drain, { playbackRate, currentTime });
    }
  }

  private stop(): void {
    this.drain?.cancel();
    this.drain = null;
  }
}
