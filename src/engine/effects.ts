// Timed effects. The engine counts them down and the score line shows them.
// What an effect does is up to the mechanic that asks whether it is running.
import type { Game } from './game';
import { toTicks } from './units';

/** An effect warns for this long before it ends. */
const WARNING_TICKS = toTicks(1.5);

/** Starts an effect beside any others. If it is running already, its time starts again. */
export function startEffect({ state }: Game, name: string, seconds: number): void {
  state.effects[name] = toTicks(seconds);
}

export function hasEffect({ state }: Game, name: string): boolean {
  return state.effects[name] > 0;
}

/** The CSS classes of a character under an effect: `className`, and `className-ends` too near its end. */
export function effectClasses({ state }: Game, name: string, className: string): string[] {
  if (!(state.effects[name] > 0)) return [];
  return state.effects[name] > WARNING_TICKS ? [className] : [className, `${className}-ends`];
}

/** Takes a tick off each effect, and forgets those that have run out. */
export function runEffects({ state }: Game): void {
  for (const name in state.effects) {
    if (--state.effects[name] <= 0) Reflect.deleteProperty(state.effects, name);
  }
}
