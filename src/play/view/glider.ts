import type { Character } from '../../engine/character';
import { CELL, TICK_MS } from '../../engine/units';
import { type Direction, STEP_X, STEP_Y } from '../../maze/direction';
import type { Maze } from '../../maze/maze';
import type { Paths } from '../../maze/paths';
import { moved, type Point } from '../../maze/point';
import { FLOOR } from '../../maze/zones';

/** How far a glide may stray from the game, in cells, before it is aimed again. */
const MAX_DRIFT = 0.4;

/** A correction up to this many cells can be eased in, over this long. A larger one jumps. */
const MAX_EASED = 3;
const EASE_MS = 130;

/** A late turn moves Pacman by about a cell at most. His sprite rounds the corner over this long. */
const MAX_CORNER = 1.5;
const CORNER_MS = 110;

/**
 * A glide waits this long at its end, and the next one cancels it meanwhile. Chromium would draw
 * several frames on the main thread for each animation that ran out.
 */
const WAIT_MS = 1000;

interface Glide {
  from: Point;
  to: Point;
  /** The speed, in cells a millisecond. */
  pace: number;
  began: number;
  /** A sprite that stands still has no animation. */
  animation?: Animation;
}

/**
 * Keeps an element on a character. It is sent to the end of the straight run in one go, which the
 * browser animates at the screen's own rate, and is aimed again on a turn, a stop or a new speed.
 */
export class Glider {
  private glide: Glide | null = null;
  /** The way that the character was leaving a cell when last seen. It is null on the way in. */
  private leaving: Direction | null = null;
  private run: { paths: Paths; situation: string; end: Point } | null = null;

  constructor(readonly element: HTMLElement) {}

  /** `rate` is game time over real time. `ease` hides the jumps of a game that gets corrected. */
  follow(character: Character, rate: number, now: number, ease = false): void {
    const from = moved(character.point, character.state.facing, character.state.offset / CELL);
    const pace = (rate * character.speed) / CELL / TICK_MS;
    const to = pace > 0 ? this.endOfRun(character) : from;
    const before = this.glide;
    const shown = before ? placeAt(before, now) : from;
    const drift = cellsBetween(shown, from);
    const isSameRun = before?.pace === pace && cellsBetween(before.to, to) === 0;
    const { facing, offset } = character.state;
    const turnedLate = offset !== 0 && (this.leaving ?? facing) !== facing;
    this.leaving = offset > 0 ? facing : null;
    if (isSameRun && drift <= MAX_DRIFT) return;

    before?.animation?.cancel();
    const glide: Glide = (this.glide = { from, to, pace, began: now });
    this.element.style.transform = translation(to);
    const duration = pace > 0 ? cellsBetween(from, to) / pace : 0;
    const isSmallJump = drift > MAX_DRIFT && drift <= MAX_EASED;
    // A still picture, such as one step of a replay, shows each character exactly where it is.
    const isRounded = rate > 0 && turnedLate && drift <= MAX_CORNER;
    if (isRounded) this.roundCorner(shown, from);
    if (ease && isSmallJump && !isRounded && !isTeleport(character.maze, shown, from)) {
      const eased = placeAt(glide, now + EASE_MS);
      glide.animation = this.animate([shown, eased, to], [0, EASE_MS, Math.max(duration, EASE_MS)]);
    } else if (duration > 0) {
      glide.animation = this.animate([from, to], [0, duration]);
    }
    // Left to find its own start, an animation would begin late, and cost a frame to report it.
    if (glide.animation?.timeline) glide.animation.startTime = glide.animation.timeline.currentTime;
  }

  /** Moves the sprite through some places, reaching each at its time in milliseconds. */
  private animate(places: Point[], times: number[]): Animation {
    const total = Math.max(...times) + WAIT_MS;
    const transform = [...places, places[places.length - 1]].map(translation);
    const offset = [...times, total].map((time) => time / total);
    return this.element.animate({ transform, offset }, total);
  }

  /** The walk along the corridor is made again only when something that it depends on changes. */
  private endOfRun(character: Character): Point {
    const { paths } = character;
    const { cell, offset, facing, wanted, teleported } = character.state;
    const situation = `${cell} ${Math.sign(offset)} ${facing} ${wanted} ${teleported}`;
    if (this.run?.paths !== paths || this.run.situation !== situation) {
      this.run = { paths, situation, end: findEndOfRun(character) };
    }
    return this.run.end;
  }

  /** Fades out the gap on top of the glide, so that it lasts though the glide is aimed again. */
  private roundCorner(shown: Point, from: Point): void {
    const gap = `${(shown.x - from.x) * 100}% ${(shown.y - from.y) * 100}%`;
    this.element.animate({ translate: [gap, '0 0'] }, CORNER_MS);
  }
}

function placeAt({ from, to, pace, began }: Glide, time: number): Point {
  const share = Math.min(1, (pace * (time - began)) / cellsBetween(from, to)) || 0;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Whether a teleporter is a shorter way between two places than the straight one. */
function isTeleport(maze: Maze, from: Point, to: Point): boolean {
  const direct = cellsBetween(from, to);
  return [...maze.twins].some(
    ([entry, exit]) =>
      cellsBetween(from, maze.pointOf(entry)) + cellsBetween(maze.pointOf(exit), to) < direct,
  );
}

/**
 * Where going straight on would end: before a closed way, at a turn that it is sure to take,
 * on a teleporter, or just off the board.
 */
function findEndOfRun(character: Character): Point {
  const { maze, state } = character;
  if (state.offset < 0 && character.nextCentre !== state.cell) return character.point;
  let cell = state.cell;
  let cells = 0;
  for (let passed = state.offset > 0; passed || goesOn(character, cell); passed = false) {
    const next = character.paths.leadsTo(cell, state.facing);
    cells++;
    if (next !== cell + STEP_X[state.facing] + STEP_Y[state.facing] * maze.width) break;
    cell = next;
  }
  return character.ahead(cells);
}

function goesOn(character: Character, cell: number): boolean {
  const { maze, paths, state } = character;
  const { wanted, facing } = state;
  if (wanted !== null && wanted !== facing && paths.isOpen(cell, wanted)) return false;
  // Behind the door a ghost may turn or stop on any cell.
  return maze.zones[cell] === FLOOR && paths.isOpen(cell, state.facing);
}

function cellsBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function translation({ x, y }: Point): string {
  return `translate(${x * 100}%, ${y * 100}%)`;
}
