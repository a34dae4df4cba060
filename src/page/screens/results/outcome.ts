import { upperFirst } from 'lodash-es';
import type { Game } from '../../../engine/game';
import { clockOf } from '../../../engine/level-time';
import { TICKS_PER_SECOND } from '../../../engine/units';
import { describeShortfall, describeSuccess } from '../../../play/view/goal-words';
import { clockText, secondsPlayed } from '../../../play/view/times';
import { scores, topTen } from '../../storage/scores';
import type { Kept } from '../play/kept';
import type { PlayMode } from '../play/mode';
import type { ScoreKeeper } from '../play/score-keeper';

interface Outcome {
  heading: string;
  remark: string;
}

/** How a finished game went, for the end screen. */
export function describeOutcome(game: Game): Outcome {
  const { rules, state } = game;
  if (rules.scoreAttack) return describeAttack(game);
  const { lastLevel } = rules;

  if (state.phase === 'won') {
    return { heading: 'You win!', remark: describeWin(game) };
  }
  const reached = `You reached level ${state.level}${lastLevel ? ` of ${lastLevel}` : ''}.`;
  return { heading: 'Game over', remark: lastLevel === 1 ? describeShortfall(game) : reached };
}

function describeWin(game: Game): string {
  const { pack, startLevel } = game.setup;
  const count = pack.levels.length;
  if (count === 1 || count !== game.rules.lastLevel) return describeSuccess(game);
  const title = pack.title?.trim();
  if (startLevel > 1) {
    return title ? `You cleared the last maze of ${title}.` : 'You cleared the last maze.';
  }
  if (count === 2) return title ? `You cleared both mazes of ${title}.` : 'You cleared both mazes.';
  return title ? `You cleared all ${count} mazes of ${title}.` : `You cleared all ${count} mazes.`;
}

function describeAttack(game: Game): Outcome {
  if (game.state.phase === 'won') {
    return { heading: 'Survived!', remark: 'You outlasted the clock.' };
  }
  // Tiles may have put time back on the clock.
  const seconds = (game.state.levelTicks + (clockOf(game)?.ticksLeft ?? 0)) / TICKS_PER_SECOND;
  const lasted = clockText(Math.floor(secondsPlayed(game)));
  return { heading: 'Game over', remark: `You lasted ${lasted} of ${clockText(seconds)}.` };
}

/** A game that was slowed part-way keeps what it had earned until then. */
function describeUnranked({ kept, rankedScore, medals }: ScoreKeeper): string {
  if (kept.isSlowed && rankedScore > 0) {
    return `Only the ${rankedScore} points from before the game was slowed are ranked.`;
  }
  if (kept.isSlowed && medals.size > 0) {
    return 'Only the mazes from before the game was slowed have medals and scores.';
  }
  return kept.remark;
}

/** What has become of the score. */
export function describeRecord(keeper: ScoreKeeper): string {
  const { kept, rankedScore, key, at } = keeper;
  const remarks = [
    describeUnranked(keeper),
    kept.score && topTen(key).at(0)?.at === at && 'A new best score!',
    rankedScore > 0 && !scores.isSaved && "This browser won't keep scores after you leave.",
  ];
  return remarks.filter(Boolean).join(' ');
}

/** Who has won a challenge. */
export function describeVerdict(
  score: number,
  rival: NonNullable<PlayMode['rival']>,
  { isSlowed }: Kept,
): string {
  const lead = score - rival.score;
  const name = rival.initials || 'your rival';
  if (lead < 0) return `${upperFirst(name)} wins by ${-lead}, with ${rival.score}.`;
  if (lead === 0) {
    return isSlowed ? `A dead heat with ${name}, at a lowered Speed.` : `A dead heat with ${name}.`;
  }
  return isSlowed
    ? `You beat ${name} by ${lead}, at a lowered Speed.`
    : `You beat ${name} by ${lead}!`;
}
