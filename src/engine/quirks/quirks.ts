import type { Direction } from '../../maze/direction';
import type { Point } from '../../maze/point';
import type { Game } from '../game';
import type { Ghost } from '../ghost';
import type { Pacman } from '../pacman';
import { dotCounters } from './dot-counters';
import { eatingPauses } from './eating-pauses';
import { finalSprint } from './final-sprint';
import { hurriedEyes } from './hurried-eyes';
import { leaveSideways } from './leave-sideways';
import { oddTargets } from './odd-targets';
import { planAhead } from './plan-ahead';
import { reversals } from './reversals';

/**
 * One habit of the 1980 machine, as hooks into the tick. The default game uses none of them.
 * A hook that returns undefined leaves the usual answer standing.
 */
export interface Quirk {
  /** On each tick of play, just after the player has moved. */
  onTick?(game: Game): void;
  /** On each tick for which play is held. */
  onHold?(game: Game): void;
  onEat?(game: Game, what: 'dot' | 'energizer'): void;
  onCycleSwitch?(game: Game): void;
  onNextLife?(game: Game): void;
  /** A roaming ghost is leaving a cell's centre. */
  onExit?(ghost: Ghost, exit: Direction): void;
  forceExit?(ghost: Ghost): Direction | undefined;
  target?(ghost: Ghost, usual: Point): Point | undefined;
  mayLeave?(ghost: Ghost): boolean;
  huntingSpeed?(ghost: Ghost): number | undefined;
  pacmanSpeed?(pacman: Pacman): number | undefined;
}

/** In order: the first exit that is forced wins, and the last target. */
const TABLE = {
  'eating-pauses': eatingPauses,
  'leave-sideways': leaveSideways,
  reversals,
  'plan-ahead': planAhead,
  'odd-targets': oddTargets,
  'final-sprint': finalSprint,
  'dot-counters': dotCounters,
  'hurried-eyes': hurriedEyes,
};

export type QuirkName = keyof typeof TABLE;
export const QUIRKS: Readonly<Record<QuirkName, Quirk>> = TABLE;
