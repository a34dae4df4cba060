import { isRecovering } from '../../engine/dots';
import { hasEffect } from '../../engine/effects';
import type { Game } from '../../engine/game';
import { TICK_MS, toTicks } from '../../engine/units';
import { build } from '../dom';
import { longestEffects } from './effect-lengths';
import type { DrawOptions, Layer } from './game-view';

/** How far the bars may stray from the game. With smooth motion off, that is the size of their steps. */
const MAX_DRIFT_MS = 250;

/** While an energizer lasts, the scene changes colour and two bars show the time that is left. */
export class Surge implements Layer {
  readonly element = build('div', { id: 'surge' });
  private drain: Animation | null = null;

  constructor(private readonly root: HTMLElement) {}

  draw(game: Game, { rate, demo }: DrawOptions, isSmooth: boolean): void {
    const { state } = game;
    const isOn = state.energizerTicks > 0 && state.phase === 'playing' && !demo;
    if (!isOn && !this.drain) return;
    this.root.classList.toggle('energized', isOn);
    this.element.classList.toggle('ending', isOn && isRecovering(game));
    if (!isOn) return this.stop();

    const duration = fullTicks(game) * TICK_MS;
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

/** The time that full bars stand for. A tile's fright may last longer than an energizer's. */
function fullTicks(game: Game): number {
  const { stage } = game;
  if (!hasEffect(game, 'frighten')) return stage.energizerTicks;
  return Math.max(stage.energizerTicks, toTicks(longestEffects(stage).get('frighten') ?? 0));
}
