// The types that ship with `import … from 'gridchomp'`. They are written out, since generated ones
// would bring the whole engine along. src/dev/build/check-types.ts keeps them true.

/** Starts a game. The error for a level or pack that can't be played carries its `problems`. */
export function createGame(options?: GameOptions): Game;

/** Reads a level in any maze format, or a pack, and gives what `gridchomp check --json` prints. */
export function checkLevel(text: string): Check;

export interface GameOptions {
  /** The id of a rule set. The default is the level's or pack's own, or else `classic`. */
  rules?: string;
  /** 0 to 4294967295. The default is 1. */
  seed?: number;
  /** Played as every level, in place of the rule set's own. */
  level?: Level;
  /** Played in order, in place of the rule set's own levels. */
  pack?: Pack;
}

/** A game that runs only when told to. A cell is an index: `y * width + x`. */
export interface Game {
  /** Whether it is won or lost. Further ticks do nothing. */
  readonly isOver: boolean;
  /** Runs one tick, with an optional press, and returns its events. The first call is tick 0. */
  tick(direction?: Direction): GameEvent[];
  /** What `gridchomp simulate` prints for the last tick. */
  report(): Report;
  /**
   * The ways on from a cell, for the player's character, with the gates as they now stand.
   * A way into a teleporter gives its twin. Empty for a cell that the character can't be on.
   */
  exits(cell: number): { direction: Direction; cell: number }[];
  /** The cells that still hold a dot or an energizer, in reading order. */
  dots(): number[];
  /** An independent copy, with the same replay so far. */
  clone(): Game;
  /** The text of a replay file. Throws for a game that is past a replay's limits. */
  replay(): string;
}

export type Direction = 'up' | 'left' | 'down' | 'right';

/** What happened on a tick. `ghost` is an index into the report's `ghosts`. */
export type GameEvent =
  | { type: 'dot' | 'energizer' | 'fruit' | 'key'; cell: number; points: number }
  | { type: 'ghost-eaten'; cell: number; points: number; ghost: number }
  | { type: 'caught'; ghost: number }
  | { type: 'gates-opened' | 'step'; cell: number }
  | { type: 'teleport'; from: number; cell: number; ghost: number | null }
  | { type: 'time-up' }
  | { type: 'extra-life' }
  | { type: 'phase'; phase: Report['phase'] };

export interface Report {
  tick: number;
  phase: 'ready' | 'playing' | 'dying' | 'cleared' | 'won' | 'lost';
  level: number;
  score: number;
  /** Includes the life in play. */
  lives: number;
  /** How many dots and energizers are left. */
  remaining: number;
  width: number;
  /** The fruit's cell. */
  fruit: number | null;
  pacman: { cell: number; facing: Direction };
  ghosts: {
    id: string;
    cell: number;
    facing: Direction;
    mode: 'house' | 'leaving' | 'scatter' | 'chase' | 'frightened' | 'eaten';
    frightened: boolean;
    /** What it would aim at on this tick, which may lie off the board. */
    target: Point | null;
  }[];
  /** Only under `blitz`. `pace` is everyone's speed, in per cent of what it began as. */
  attack?: { ticksLeft: number; dotPoints: number; pace: number; fruitsEaten: number };
}

/** A level's settings. Names are any string, so that JSON fits, and `createGame` checks them. */
export interface Level {
  readonly version?: number;
  readonly name?: string;
  /** The id of the rule set that it is meant for. */
  readonly rules?: string;
  /** Each row as a string of symbols, or as numbers: 0 empty, 1 dot, 2 wall, 3 energizer. */
  readonly map: readonly (string | readonly number[])[];
  readonly message?: string;
  /** Seconds of play. Running out costs a life, and restarts the clock. */
  readonly timeLimit?: number;
  /** Multiplies everyone's speed: 0.5 to 2. */
  readonly speed?: number;
  readonly parSeconds?: number;
  readonly energizerSeconds?: number;
  readonly colors?: { readonly wall?: string; readonly dot?: string; readonly background?: string };
  /** Replaces the rule set's list. */
  readonly ghosts?: readonly {
    readonly id: string;
    readonly name?: string;
    readonly color?: string;
    readonly personality?: string;
    readonly corner?: string;
    readonly lookAhead?: number;
    readonly speed?: number;
  }[];
  readonly behaviours?: {
    readonly hunting?: string;
    readonly frightened?: string;
    readonly eaten?: string;
    readonly atWall?: string;
    readonly quirks?: readonly string[];
  };
  /** Cells that hunting ghosts can't leave upward. */
  readonly noUp?: readonly Point[];
}

/** Levels that are played in order, with one score and one set of lives. */
export interface Pack {
  readonly version?: number;
  readonly title?: string;
  readonly author?: string;
  /** The id of the rule set that it is meant for. */
  readonly rules?: string;
  readonly lives?: number;
  readonly levels: readonly Level[];
}

/**
 * A pack's check has `title` and `levels` in place of one maze's figures. That of another game's
 * file with several mazes has the first one's figures, and `levels`.
 */
export interface Check extends Partial<LevelCheck> {
  ok: boolean;
  title?: string | null;
  levels?: LevelCheck[];
  problems: Problem[];
}

export interface Problem {
  severity: 'error' | 'warning' | 'note';
  code: string;
  /** These three count from 1, and are absent where they don't apply. */
  level?: number;
  row?: number;
  column?: number;
  message: string;
}

interface LevelCheck {
  ok: boolean;
  width: number;
  height: number;
  walls: number;
  dots: number;
  energizers: number;
  map: string[];
  /** How each value, list, layer and type of object was read. A map in our own symbols has none. */
  legend?: { value: string; count: number; role: CellRole }[];
  problems: Omit<Problem, 'level'>[];
}

type CellRole =
  | 'wall'
  | 'dot'
  | 'energizer'
  | 'empty'
  | 'door'
  | 'house'
  | 'player'
  | 'ghost'
  | 'fruit'
  | 'tunnel'
  | 'teleporter'
  | 'ignored';

/** A column and a row, counted from 0. */
interface Point {
  readonly x: number;
  readonly y: number;
}

// Without this, a declaration file exports all that it declares.
export {};
