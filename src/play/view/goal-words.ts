// The sentences that say what a level's goal is, and how far the player has got with it.
import { compact, upperFirst } from 'lodash-es';
import type { Game } from '../../engine/game';
import type { Level } from '../../engine/level';
import { ghostName, givenName } from '../../engine/names';
import type { RuleSet } from '../../engine/rule-set';
import { type Objective, objectivesOf, openObjectives } from '../objectives';

/** What the player has to do, with the mode's rule on a game's first level. A plain game gives ''. */
export function describeGoal(game: Game): string {
  const { rules, stage, state, setup } = game;
  return compact([
    ...objectivesOf(game).map((objective, index) => describeObjective(objective, game, index > 0)),
    state.level === setup.startLevel && describeRule(rules, stage.level),
  ]).join(' ');
}

/** A mode's rule, as far as it holds on a level. The default rule set gives ''. */
export function describeRule({ rule = {} }: RuleSet, level: Level): string {
  const own: Record<string, unknown> = { ...level, ...level.behaviours };
  return Object.entries(rule)
    .flatMap(([setting, sentence]) => (own[setting] === undefined ? sentence : []))
    .join(' ');
}

function describeObjective(objective: Objective, { stage }: Game, isLater: boolean): string {
  const { kind, total } = objective;
  const name = nounOf(objective);
  switch (kind) {
    case 'dots':
      return 'Eat every dot.';
    case 'things':
      if (name) return total === 1 ? `Take the ${name}.` : `Take every ${name}.`;
      return total === 1 ? 'Take the treasure.' : `Take all ${total} treasures.`;
    case 'ghosts':
      if (total === 1) return `Beat ${ghostName(stage.ghosts[0])}.`;
      return objective.hasEnemies ? 'Beat every enemy.' : 'Beat every ghost.';
    case 'survive':
      return total === 1 ? 'Survive for 1 second.' : `Survive for ${total} seconds.`;
    case 'exit':
      return isLater ? `Then reach the ${name ?? 'exit'}.` : `Reach the ${name ?? 'exit'}.`;
  }
}

/** How an objective stands just now. */
export function describeProgress(objective: Objective): string {
  const { kind, left, isShut } = objective;
  const name = nounOf(objective);
  switch (kind) {
    case 'dots':
      return byCount(left, 'Every dot is eaten.', '1 dot left.', `${left} dots left.`);
    case 'things': {
      const label = upperFirst(name ?? 'treasure');
      return left === 0 ? `${label}: all taken.` : `${label}: ${left} left.`;
    }
    case 'ghosts':
      return objective.hasEnemies
        ? byCount(left, 'Every enemy is gone.', '1 enemy left.', `${left} enemies left.`)
        : byCount(left, 'Every ghost is gone.', '1 ghost left.', `${left} ghosts left.`);
    case 'survive':
      return byCount(
        left,
        'You have survived.',
        'Survive for 1 more second.',
        `Survive for ${left} more seconds.`,
      );
    case 'exit':
      return isShut ? `The ${name ?? 'exit'} is shut.` : `The ${name ?? 'exit'} is open.`;
  }
}

/** How a level was won, by the last of its goals. */
export function describeSuccess(game: Game): string {
  const last = objectivesOf(game).at(-1);
  return {
    dots: 'Every dot is gone.',
    things: 'You took all that you came for.',
    ghosts: last?.hasEnemies ? 'Every enemy is gone.' : 'Every ghost is gone.',
    survive: 'You outlasted the clock.',
    exit: `You reached the ${(last && nounOf(last)) ?? 'exit'}.`,
  }[last?.kind ?? 'dots'];
}

/** What was still to do when the last life was lost. */
export function describeShortfall(game: Game): string {
  if (objectivesOf(game).length === 0) return describeDotsLeft(game.state.remaining);
  return openObjectives(game).map(describeUndone).join(' ');
}

function describeUndone(objective: Objective): string {
  const { kind, left } = objective;
  const name = nounOf(objective);
  switch (kind) {
    case 'dots':
      return describeDotsLeft(left);
    case 'things':
      if (name) return left === 1 ? `One ${name} was left.` : `Still to take: ${left} × ${name}.`;
      return left === 1 ? 'One treasure was left.' : `${left} treasures were left.`;
    case 'ghosts':
      if (objective.hasEnemies) {
        return left === 1 ? 'One enemy was left.' : `${left} enemies were left.`;
      }
      return left === 1 ? 'One ghost was left.' : `${left} ghosts were left.`;
    case 'survive':
      return left === 1
        ? 'One second was left to survive.'
        : `${left} seconds were left to survive.`;
    case 'exit':
      return `The ${name ?? 'exit'} was open.`;
  }
}

function describeDotsLeft(left: number): string {
  return left === 1 ? 'One dot was left.' : `${left} dots were left.`;
}

/** The name of an objective's tile, without an article of its own, since each sentence brings one. */
function nounOf({ tile }: Objective): string | undefined {
  return givenName(tile?.own)?.replace(/^(the|an?)\s+/i, '');
}

function byCount(count: number, none: string, one: string, many: string): string {
  return [none, one][count] ?? many;
}
