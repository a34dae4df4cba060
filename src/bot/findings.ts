// What the bot found, in the words that the editor and the command share.
import { countBy } from 'lodash-es';
import type { GoalLeft } from '../engine/mechanic';
import { TICKS_PER_SECOND } from '../engine/units';
import type { LostLife, Review } from './best-run';
import type { Difficulty } from './difficulty';

/** A rating's word and number, as in "brutal 14.2". */
export function ratingText({ word, livesPerClear }: Difficulty): string {
  return `${word} ${livesPerClear.toFixed(livesPerClear < 100 ? 1 : 0)}`;
}

/** Says what a search that lost lives has shown, which is not that they must be lost. */
export const ONLY_BY_LOSING_LIVES =
  'It found no way that keeps every life, though there may be one.';

/** Says what a run left undone, as in "Its best run left 3 dots and 1 ghost." It is '' if that is nothing. */
export function describeLeft({ goals, left }: Review): string {
  const counts = countBy(left, 'what');
  const things = [
    counts.dot && `${counts.dot} ${counts.dot === 1 ? 'dot' : 'dots'}`,
    counts.thing && `${counts.thing} needed ${counts.thing === 1 ? 'thing' : 'things'}`,
    counts.ghost && `${counts.ghost} ${counts.ghost === 1 ? 'ghost' : 'ghosts'}`,
    ...goals.map(secondsToSurvive),
  ].filter((thing) => typeof thing === 'string');
  if (things.length > 0) {
    return `Its best run left ${new Intl.ListFormat('en-GB').format(things)}.`;
  }
  return goals.some(({ goal }) => goal === 'exit') ? 'Its best run never reached an exit.' : '';
}

function secondsToSurvive({ goal, left }: GoalLeft): string | undefined {
  return goal === 'survive' ? `${left} s to survive` : undefined;
}

export function describeLostLife({ cause, by, x, y, tick }: LostLife): string {
  const place = `row ${y + 1}, column ${x + 1}`;
  const seconds = Math.ceil((tick + 1) / TICKS_PER_SECOND);
  if (cause === 'ghost') return `Caught by ${by} at ${place}, after ${seconds} s.`;
  if (cause === 'trap') return `Killed by ${by} at ${place}, after ${seconds} s.`;
  return `Out of time at ${place}, after ${seconds} s.`;
}
