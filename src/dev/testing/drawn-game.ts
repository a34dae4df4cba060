import { PACMAN_SEAT, type GameEvent, type Input } from '../../engine/events';
import { Game } from '../../engine/game';
import type { Ghost } from '../../engine/ghost';
import type { Level } from '../../engine/level';
import type { RuleSet } from '../../engine/rule-set';
import { ownPack, repeated } from '../../engine/setup';
import { type DirectionName, directionNamed } from '../../maze/direction';
import { classic } from '../../rules/classic';

/** The rows of a maze drawn in a template string, without their indentation. */
export function drawn(drawing: string): string[] {
  const rows = drawing.split('\n').filter((row) => row.trim() !== '');
  const indent = Math.min(...rows.map((row) => row.search(/\S/)));
  return rows.map((row) => row.slice(indent));
}

/** The drawing of one row, with a wall above and below it. */
export function hall(row: string): string {
  const wall = '#'.repeat(row.length);
  return [wall, row, wall].join('\n');
}

interface Options extends Omit<Level, 'map' | 'rules'> {
  /** What differs from `classic`. */
  rules?: Partial<RuleSet>;
  startLevel?: number;
  seed?: number;
}

/** A classic game on a drawn maze, just before tick 0. */
export function play(drawing: string, options: Options = {}): DrawnGame {
  const { rules, startLevel = 1, seed = 1, ...settings } = options;
  const level = { map: drawn(drawing), ...settings };
  return new DrawnGame({
    rules: { ...classic, ...rules },
    pack: repeated(level),
    startLevel,
    seed,
  }).skipOpening();
}

/** A game on a rule set's own mazes, just before tick 0. */
export function playOwn(rules: RuleSet, startLevel = 1, seed = 1): DrawnGame {
  return new DrawnGame({ rules, pack: ownPack(rules), startLevel, seed }).skipOpening();
}

/** The different things that 40 seeds lead to, sorted. */
export function outcomes<T>(withSeed: (seed: number) => T): T[] {
  return [...new Set(Array.from({ length: 40 }, (_, seed) => withSeed(seed)))].sort();
}

/** Rules under which only dots, energizers and ghosts score. */
export const NO_FRUIT: Partial<RuleSet> = { fruit: null };
export const ALONE: Options = { ghosts: [] };
export const RED_ONLY: Options = { ghosts: [{ id: 'red' }] };
export const NO_SCATTER: Partial<RuleSet> = { cycle: { seconds: [], repeats: false } };

/** So slow that it stays on its cell for over a minute. */
export function statue(id: string) {
  return { id, speed: 0 };
}

const PATIENCE_TICKS = 10_000;

export class DrawnGame extends Game {
  /** Every event so far. */
  readonly log: GameEvent[] = [];
  private pressed: Input[] = [];

  get red(): Ghost {
    return this.ghosts.find(({ role }) => role.id === 'red')!;
  }

  /** Taps keys before the next tick. */
  tap(...names: DirectionName[]): this {
    for (const name of names) {
      this.pressed.push({ seat: PACMAN_SEAT, direction: directionNamed(name)! });
    }
    return this;
  }

  /** Taps a key for a ghost's seat. Null hands the ghost back. */
  tapFor(seat: number, name: DirectionName | null): this {
    this.pressed.push({ seat, direction: name && directionNamed(name)! });
    return this;
  }

  /** Until the next life or level, Pacman and the ghosts don't touch. */
  untouchable(): this {
    for (const ghost of this.ghosts) ghost.meets = () => false;
    return this;
  }

  /** Has the first ghost catch Pacman, and runs to the next life or the end. */
  loseLife(): this {
    this.ghosts[0].meets = () => true;
    this.untilNext('caught').until(() => this.isMoving || this.isOver);
    return this;
  }

  /** Leaves nothing to eat, and runs to the next level or the end. */
  clearLevel(): this {
    this.state.uneaten.fill(0);
    this.state.remaining = 0;
    this.run(1).until(() => this.isMoving || this.isOver);
    return this;
  }

  run(ticks: number): this {
    for (let count = 0; count < ticks; count++) this.log.push(...this.tick(this.pressed.splice(0)));
    return this;
  }

  /** Runs until something is so, and says how many ticks that took. */
  until(isSo: () => unknown): number {
    let ticks = 0;
    for (; !isSo(); ticks++) {
      if (ticks === PATIENCE_TICKS) throw new Error(`Never happened: ${isSo}`);
      this.run(1);
    }
    return ticks;
  }

  /** Runs to the end of the next tick that has such an event. */
  untilNext(type: GameEvent['type']): this {
    const before = this.all(type).length;
    this.until(() => this.all(type).length > before);
    return this;
  }

  all(type: GameEvent['type']): GameEvent[] {
    return this.log.filter((event) => event.type === type);
  }

  pointsFor(type: GameEvent['type']): number[] {
    return this.all(type).map((event) => ('points' in event ? event.points : 0));
  }

  /** The next cells that a character enters, as "x,y x,y". */
  trail(character: Game['pacman'] | Ghost, cells: number): string {
    return Array.from({ length: cells }, () => {
      const from = character.state.cell;
      this.until(() => character.state.cell !== from);
      return `${character.point.x},${character.point.y}`;
    }).join(' ');
  }
}

/** Four ghosts and Pacman with no wall between them, for tests of where ghosts aim. */
export const ROOM = `
  #############
  #G.G.G.....G#
  #...........#
  #......P....#
  #############`;
