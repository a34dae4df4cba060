import type { Game } from '../../engine/game';
import type { Stage } from '../../engine/stage';
import { TICKS_PER_SECOND } from '../../engine/units';
import { build, element } from '../dom';
import { longestEffects } from './effect-lengths';
import { iconOf } from './icon';

/** An effect that isn't listed here, such as a fork's, shows under its own name. */
const LABELS = new Map([
  ['frighten', 'Fright'],
  ['freeze', 'Freeze'],
  ['fast', 'Fast'],
  ['hide', 'Hidden'],
]);

/** The row of the score line that shows each running effect's time running out. See styles/game/effects.css. */
export class EffectLine {
  readonly element = build('dl', { id: 'effects' });
  private readonly chips = new Map<string, Chip>();
  /** The longest that each effect has been known to last on this level, which is a full bar. */
  private longest = new Map<string, number>();

  /** The `stage` lists the running effects in `data-effects`, so that CSS can show them in the maze. */
  constructor(private readonly stage: HTMLElement) {}

  get rows(): number {
    return Number(this.element.classList.contains('reserved'));
  }

  /** A level with timed effects keeps a row for them, so that the board stays put as they come and go. */
  showStage(game: Game): void {
    this.longest = longestEffects(game.stage);
    this.chips.clear();
    this.element.replaceChildren();
    this.element.classList.toggle('reserved', this.longest.size > 0);
    this.listOnStage();
    this.draw(game);
  }

  draw({ state: { effects }, stage }: Game): void {
    for (const [name, chip] of this.chips) {
      if (Object.hasOwn(effects, name)) continue;
      chip.element.remove();
      this.chips.delete(name);
      this.listOnStage();
    }
    for (const name in effects) {
      const seconds = Math.ceil(effects[name] / TICKS_PER_SECOND);
      (this.chips.get(name) ?? this.add(name, stage)).show(seconds, this.lengthen(name, seconds));
    }
  }

  private add(name: string, { maze, level }: Stage): Chip {
    const tile = maze.usedTiles.find(({ own }) => own?.effect === name && own.art);
    const chip = new Chip(name, iconOf(tile?.own?.art, level.palette));
    this.chips.set(name, chip);
    this.element.append(chip.element);
    this.listOnStage();
    return chip;
  }

  private lengthen(name: string, seconds: number): number {
    const longest = Math.max(seconds, this.longest.get(name) ?? 0);
    this.longest.set(name, longest);
    return longest;
  }

  private listOnStage(): void {
    this.stage.dataset.effects = [...this.chips.keys()].join(' ');
  }
}

/** One effect's name, seconds and bar. The bar shortens once a second, which costs no frames in between. */
class Chip {
  readonly element: HTMLElement;
  private readonly value = element('dd');
  private shown = 0;

  constructor(name: string, icon: readonly HTMLElement[]) {
    const label = element('dt', '', ...icon, LABELS.get(name) ?? name);
    this.element = element('div', `effect-${name}`, label, this.value);
  }

  show(seconds: number, longest: number): void {
    if (seconds === this.shown) return;
    this.shown = seconds;
    this.value.dataset.value = this.value.textContent = String(seconds);
    this.element.style.setProperty('--share', String(seconds / longest));
  }
}
