import type { Mechanic } from '../../engine/mechanic';
import type { QuirkName } from '../../engine/rule-set';
import { fast } from './effects/fast';
import { freeze } from './effects/freeze';
import { frighten } from './effects/frighten';
import { hide } from './effects/hide';
import { life } from './effects/life';
import { time } from './effects/time';
import { bites } from './ghosts/bites';
import { sight } from './ghosts/sight';
import { sleep } from './ghosts/sleep';
import { dotsGoal } from './goals/dots';
import { exitGoal } from './goals/exit';
import { ghostsGoal } from './goals/ghosts';
import { surviveGoal } from './goals/survive';
import { effectTiles } from './tiles/effect-tiles';
import { ghostSpeedTiles } from './tiles/ghost-speed-tiles';
import { things } from './tiles/things';
import { traps } from './tiles/traps';
import { footsteps } from './footsteps';
import { keys } from './keys';
import { dotCounters } from './quirks/dot-counters';
import { eatingPauses } from './quirks/eating-pauses';
import { finalSprint } from './quirks/final-sprint';
import { hurriedEyes } from './quirks/hurried-eyes';
import { leaveSideways } from './quirks/leave-sideways';
import type { Quirk } from './quirks/machine';
import { oddTargets } from './quirks/odd-targets';
import { planAhead } from './quirks/plan-ahead';
import { reversals } from './quirks/reversals';
import { scoreAttack } from './score-attack';
import { timeLimit } from './time-limit';

/** The habits of the 1980 machine, by the names that `behaviours.quirks` picks them by. */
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

/** Every mechanic. A level runs those that it needs, in this order, so add new ones at the end. */
export const MECHANICS: readonly Mechanic[] = [
  ...Object.entries(QUIRKS).map(([name, quirk]) => whenPicked(name, quirk)),
  footsteps,
  keys,
  timeLimit,
  scoreAttack,
  ...[things, effectTiles, ghostSpeedTiles, traps],
  ...[sleep, sight, bites],
  ...[frighten, freeze, fast, hide, life, time],
  ...[dotsGoal, ghostsGoal, surviveGoal, exitGoal],
];

function whenPicked(name: string, quirk: Quirk): Mechanic {
  return {
    ...quirk,
    isNeeded: ({ behaviours }) => behaviours.quirks.some((picked) => picked === name),
  };
}
