// Timed effects. The engine counts them down and the score line shows them.
// What an effect does is up to the mechanic that asks whether it is running.
import type { Game } from './game';
import { toTicks } from './units';

/** Starts an effect beside any others. If it is running already, its time starts again. */
export function startEffect({ state }: Game, name: string, seconds: number): void {
  state.effects[name] = toTicks(seconds);
}

export function hasEffect({ state }: Game, name: string): boolean {
  return state.effects[name] > 0;
}

/** Takes a tick off each effect, and forgets those that have run out. */
export function runEffects({ state }: Game): void {
  for (const name in state.effects) {
    if (--state.effects[name] <= 0) Reflect.deleteProperty(state.effects, name);
  }
}
