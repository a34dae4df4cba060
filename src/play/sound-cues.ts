// Which sound each event makes, and how high the siren is. sound.ts plays them.
import { meanBy, min } from 'lodash-es';
import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/game';
import { chainStep } from '../engine/meetings';
import type { Phase } from '../engine/state';
import { toTicks } from '../engine/units';
import type { Effect } from '../maze/own-tiles';
import { squaredDistance } from '../maze/point';
import { objectivesOf } from './objectives';

export interface Cue {
  /** The name of a file in audio/. */
  readonly name?: string;
  /** A higher rate is faster and higher. */
  readonly rate?: number;
  /** From 0 to 1. */
  readonly volume?: number;
  /** It isn't played within this many ticks of the last time, unless it is twice as loud now. */
  readonly restTicks?: number;
}

const PHASE_SOUNDS: Partial<Record<Phase, string>> = {
  dying: 'life-lost',
  cleared: 'level-cleared',
  won: 'win',
  lost: 'lose',
};

/** The effect `life` has none, because its `extra-life` event is heard. */
const EFFECT_SOUNDS: Partial<Record<Effect, string>> = {
  frighten: 'frighten',
  freeze: 'freeze',
  fast: 'fast',
  hide: 'hide',
  time: 'time-added',
};

/** Every other dot is a fourth lower. */
const LOW_DOT_RATE = 3 / 4;
/** Each ghost of a chain is a minor third higher. */
const CHAIN_RATE = 2 ** (1 / 4);
/** A trap fades with its distance from Pacman, and isn't heard from this many cells away. */
const TRAP_EARSHOT = 9;
/** A fast trap, a carpet of effect tiles or a crowd of guards is heard at most this often. */
const REST_TICKS = toTicks(0.7);

/** The sound of one of a tick's `events`. A tile's own `sound` replaces the stock one wherever that tile acts. */
export function cueFor(event: GameEvent, events: readonly GameEvent[], game: Game): Cue {
  const { state, stage } = game;
  const { tiles } = stage.maze;
  switch (event.type) {
    case 'phase': {
      const isOut = event.phase === 'cleared' && objectivesOf(game).at(-1)?.kind === 'exit';
      return { name: (isOut && tiles[state.pacman.cell].sound) || PHASE_SOUNDS[event.phase] };
    }
    case 'dot':
    case 'energizer':
      return { name: 'dot', rate: state.remaining % 2 ? LOW_DOT_RATE : 1 };
    case 'thing':
      // A thing with an effect is heard as that effect.
      return tiles[event.cell].own?.effect ? {} : { name: tiles[event.cell].sound ?? event.type };
    case 'effect': {
      const { sound, pickup } = tiles[event.cell];
      return { name: sound ?? EFFECT_SOUNDS[event.effect], restTicks: pickup ? 0 : REST_TICKS };
    }
    case 'extra-life': {
      const isReplaced = events.some(
        (other) => other.type === 'effect' && other.effect === 'life' && tiles[other.cell].sound,
      );
      return isReplaced ? {} : { name: event.type };
    }
    case 'step':
    case 'trapped':
      return { name: tiles[event.cell].sound ?? event.type };
    case 'ghost-eaten':
    case 'ghost-bitten': {
      const own = event.byTrap && tiles[event.cell].sound;
      const rate = CHAIN_RATE ** chainStep(event.points, game);
      return own ? { name: own } : { name: event.type, rate };
    }
    case 'traps-fired':
      return { name: event.type, volume: trapVolume(event.cell, game), restTicks: REST_TICKS };
    case 'ghost-woke':
    case 'spotted':
      return { name: event.type, restTicks: REST_TICKS };
    case 'teleport':
      // Ghosts go through teleporters too often to be heard.
      return event.ghost === null ? { name: event.type } : {};
    default:
      return { name: event.type };
  }
}

/** The nearest trap of the kind that has fired sets the volume. */
function trapVolume(cell: number, { pacman: { point }, stage: { maze } }: Game): number {
  const traps = maze.cellsWith(maze.symbols[cell]);
  const nearest = min(traps.map((trap) => squaredDistance(maze.pointOf(trap), point))) ?? Infinity;
  return Math.max(0, 1 - Math.sqrt(nearest) / TRAP_EARSHOT);
}

/** The siren rises by up to an octave as the end of the level nears. */
export function sirenRate(game: Game): number {
  const { state, stage } = game;
  if (!stage.hooks.toGoal) {
    // Half of the rise comes with the share of dots eaten, and half over the last few.
    const eaten = Math.max(0, 1 - state.remaining / stage.maze.edibles.length);
    return 1 + eaten / 2 + 5 / (10 + state.remaining);
  }
  // An exit has nothing to count down, so it doesn't raise the siren.
  const counted = objectivesOf(game).filter(({ kind, total }) => kind !== 'exit' && total > 0);
  // A score attack has no objectives, and its siren rises with the game's pace instead.
  if (counted.length === 0) return game.pace / 100;
  return 1 + 0.9 * meanBy(counted, ({ left, total }) => Math.max(0, 1 - left / total));
}
