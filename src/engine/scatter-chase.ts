import type { Game } from './game';

export function isScattering({ state, stage }: Game): boolean {
  return state.cycleStep % 2 === 0 && state.cycleStep < stage.cycleTicks.length;
}

/** Counts a tick of scatter or chase. The cycle waits while an energizer lasts. */
export function runCycle(game: Game): void {
  const { state, stage } = game;
  const { cycleTicks, cycleRepeats } = stage;
  if (state.energizerTicks > 0 || state.cycleStep >= cycleTicks.length) return;
  if (state.cycleTicks >= cycleTicks[state.cycleStep]) {
    state.cycleTicks = 0;
    state.cycleStep = cycleRepeats
      ? (state.cycleStep + 1) % cycleTicks.length
      : state.cycleStep + 1;
    stage.hooks.onCycleSwitch?.(game);
  }
  state.cycleTicks++;
}
