// The sentences that a screen reader is told. announcer.ts decides when.
import { compact, upperFirst } from 'lodash-es';
import { hasCell } from '../../engine/cell-set';
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import { medalsWon } from '../../engine/medals';
import { ghostName, givenName } from '../../engine/names';
import { reportOf } from '../../engine/report';
import { openObjectives } from '../objectives';
import { describeGoal, describeProgress } from './goal-words';
import { describeLives } from './hud';
import { secondsLeft, timeLimitLeft } from './times';

/** What is said as an effect starts, and as it ends. */
const EFFECT_WORDS = new Map([
  ['frighten', ['The ghosts are frightened.', 'The fright is over.']],
  ['freeze', ['The ghosts are frozen.', 'The ghosts can move again.']],
  ['fast', ['The eater is fast.', 'The eater is no longer fast.']],
  ['hide', ['The eater is hidden.', 'The eater is no longer hidden.']],
]);

/** The level, the lives and the goal. After a lost life, it says what is left of the goal. */
export function describeStage(game: Game): string {
  const { state, stage } = game;
  const name = stage.level.name ? `, ${stage.level.name}` : '';
  return compact([
    `Level ${state.level}${name}. ${describeLives(state.lives)}.`,
    timeLimitLeft(game) !== null && describeTimeLeft(game),
    ...(state.livesLost === 0 ? [describeGoal(game)] : openObjectives(game).map(describeProgress)),
  ]).join(' ');
}

export function describeMessage(game: Game): string {
  return `${describeStage(game)} ${game.stage.level.message} Press any key to start.`;
}

export function describeTimeLeft(game: Game): string {
  const seconds = secondsLeft(game);
  return seconds === 1 ? '1 second left.' : `${seconds} seconds left.`;
}

export function describeEffect(name: string, isRunning: boolean): string {
  const [starts, ends] = EFFECT_WORDS.get(name) ?? [`Effect on: ${name}.`, `Effect over: ${name}.`];
  return isRunning ? starts : ends;
}

/** What is said at once: lives, keys, levels and results. */
export function describeEvent(event: GameEvent, game: Game): string | undefined {
  const { lives, level, score } = game.state;
  const cause = describeCause(event, game);
  if (cause) return `${cause} ${describeLives(lives)} left.`;
  if (event.type === 'extra-life') return `Extra life. ${describeLives(lives)}.`;
  if (event.type === 'key') return describeKey(event.cell, game);
  if (event.type !== 'phase') return undefined;
  return {
    ready: describeStage(game),
    playing: undefined,
    dying: undefined,
    cleared: `Level ${level} cleared. Score ${score}.${medalsWon(game).includes('quick') ? ' Within par.' : ''}`,
    won: `You win. Score ${score}. ${game.setup.pack.ending ?? ''}`.trim(),
    lost: `Game over. Score ${score}.`,
  }[event.phase];
}

/** Why a life was lost, if this event cost one. */
function describeCause(event: GameEvent, { stage }: Game): string | undefined {
  if (event.type === 'time-up') return 'Time up.';
  if (event.type === 'caught') {
    const name = givenName(stage.ghosts[event.ghost]);
    return name ? `Caught by ${name}.` : 'Caught.';
  }
  if (event.type !== 'trapped') return undefined;
  const name = givenName(stage.maze.tiles[event.cell].own);
  return name ? `Hit by a trap: ${name}.` : 'Hit by a trap.';
}

/** What has happened to a ghost. An ordinary one that is eaten, and will be back, isn't news. */
export function describeGhost(event: Extract<GameEvent, { ghost: number }>, game: Game): string {
  const { role, state } = game.ghosts[event.ghost];
  const name = upperFirst(ghostName(role));
  switch (event.type) {
    case 'ghost-woke':
      return `${name} wakes up.`;
    case 'spotted':
      return `${name} has spotted the eater.`;
    case 'ghost-bitten': {
      const { bites } = reportOf(game).ghosts[event.ghost];
      return bites === 1 ? `${name} has 1 bite left.` : `${name} has ${bites} bites left.`;
    }
    case 'ghost-eaten':
      if (state.status === 'gone') return `${name} is gone.`;
      if (event.byTrap) return `${name} is caught in a trap.`;
      return role.bites ? `${name} is eaten.` : '';
    default:
      return '';
  }
}

function describeKey(cell: number, { state, stage: { maze } }: Game): string {
  const letter = maze.symbols[cell].toUpperCase();
  const left = maze.cellsWith(maze.symbols[cell]).filter((key) => hasCell(state.uneaten, key));
  if (left.length > 0) return `Key ${letter}. ${left.length} more to find.`;
  const hasGates = maze.usedTiles.some(({ symbol, gate }) => gate && symbol === letter);
  return hasGates ? `Key ${letter}. Its gates are open.` : `Key ${letter}.`;
}
