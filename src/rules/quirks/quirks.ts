import type { Ghost } from '../../engine/ghost';
import type { Pacman } from '../../engine/pacman';
import type { QuirkName, Variant } from '../../engine/variant';
import type { Direction } from '../../maze/direction';
import type { Point } from '../../maze/point';
import { QuirkyGhost, QuirkyPacman } from './characters';
import { dotCounters } from './dot-counters';
import { finalSprint } from './final-sprint';
import { oddTargets } from './odd-targets';
import { eatingPauses, hurriedEyes } from './pauses';
import { leaveSideways, planAhead, reversals } from './turns';

/**
 * One habit of the 1980 machine, as hooks into the tick. The default game uses none of them.
 * A hook that returns undefined leaves the usual answer standing.
 */
export interface Quirk extends Omit<Variant, 'newPacman' | 'newGhost'> {
  /** A roaming ghost is leaving a cell's centre. */
  onExit?(ghost: Ghost, exit: Direction): void;
  forceExit?(ghost: Ghost): Direction | undefined;
  target?(ghost: Ghost, usual: Point): Point | undefined;
  mayLeave?(ghost: Ghost): boolean;
  huntingSpeed?(ghost: Ghost): number;
  pacmanSpeed?(pacman: Pacman): number | undefined;
}

/** Quirks apply in this order, however a level lists them. */
export const QUIRKS: Readonly<Record<QuirkName, Quirk>> = {
  'eating-pauses': eatingPauses,
  'leave-sideways': leaveSideways,
  reversals,
  'plan-ahead': planAhead,
  'odd-targets': oddTargets,
  'final-sprint': finalSprint,
  'dot-counters': dotCounters,
  'hurried-eyes': hurriedEyes,
};

/** Combines the named quirks into what the engine runs. */
export function withQuirks(names: readonly string[]): Variant {
  const quirks = Object.entries(QUIRKS)
    .filter(([name]) => names.includes(name))
    .map(([, quirk]) => quirk);
  return {
    newPacman: (...usual) => new QuirkyPacman(quirks, ...usual),
    newGhost: (...usual) => new QuirkyGhost(quirks, ...usual),
    onTick: (game) => quirks.forEach((quirk) => quirk.onTick?.(game)),
    onEat: (game, what) => quirks.forEach((quirk) => quirk.onEat?.(game, what)),
    onCycleSwitch: (game) => quirks.forEach((quirk) => quirk.onCycleSwitch?.(game)),
    onHold: (game) => quirks.forEach((quirk) => quirk.onHold?.(game)),
    onNextLife: (game) => quirks.forEach((quirk) => quirk.onNextLife?.(game)),
  };
}
