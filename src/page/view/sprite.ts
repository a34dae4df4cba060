import type { Character } from '../../engine/character';
import { CELL } from '../../engine/units';
import { STEP_X, STEP_Y } from '../../maze/direction';
import { moved, type Point } from '../../maze/point';
import { FLOOR } from '../../maze/zones';
import { TICK_MS } from '../clock';
import { element } from '../dom';

/** How far a glide may stray from the game, in cells, before it is aimed again. */
const MAX_DRIFT = 0.4;

interface Glide {
  from: Point;
  to: Point;
  /** Cells a millisecond. */
  pace: number;
  began: number;
  /** Absent for a sprite that stands still. */
  animation?: Animation;
}

/**
 * One character, gliding. It is sent to the end of its straight run in one go, which the browser
 * animates at the screen's own rate, and is aimed again when it turns, stops or changes speed.
 */
export class Sprite {
  readonly element = element('div');
  private classes = '';
  private glide: Glide | null = null;

  /** `rate` is game time over real time: 0 while nothing moves. */
  draw(character: Character, rate: number, now: number): void {
    const classes = character.classes.join(' ');
    if (classes !== this.classes) this.element.className = portraitClasses(classes);
    this.classes = classes;

    const from = moved(character.point, character.state.facing, character.state.offset / CELL);
    const pace = (rate * character.speed) / CELL / TICK_MS;
    const to = pace > 0 ? endOfRun(character) : from;
    if (this.isOnCourse(from, to, pace, now)) return;

    this.glide?.animation?.cancel();
    this.glide = { from, to, pace, began: now };
    this.element.style.transform = translation(to);
    const duration = cellsBetween(from, to) / pace;
    if (duration > 0) {
      const transform = [translation(from), translation(to)];
      this.glide.animation = this.element.animate({ transform }, duration);
    }
  }

  private isOnCourse(at: Point, to: Point, pace: number, now: number): boolean {
    const { glide } = this;
    if (!glide || glide.pace !== pace || cellsBetween(glide.to, to) > 0) return false;
    const shownLeft = Math.max(0, cellsBetween(glide.from, to) - pace * (now - glide.began));
    return Math.abs(shownLeft - cellsBetween(at, to)) <= MAX_DRIFT;
  }
}

/** A character's classes for an element that isn't a cell: see styles/characters.css. */
export function portraitClasses(classes: string): string {
  return classes.replace(/^(?=pacman|ghost)/, 'as-').replace(' ghost-', ' as-');
}

/** Where going straight on would end: at a wall, a turn it is sure to take, or just off the board. */
function endOfRun(character: Character): Point {
  const { maze, state } = character;
  let cell = state.cell;
  let cells = 0;
  for (let passed = state.offset > 0; passed || goesOn(character, cell); passed = false) {
    const next = maze.neighbour(cell, state.facing);
    cells++;
    if (next !== cell + STEP_X[state.facing] + STEP_Y[state.facing] * maze.width) break;
    cell = next;
  }
  return character.ahead(cells);
}

function goesOn(character: Character, cell: number): boolean {
  const { maze, state } = character;
  const { wanted, facing } = state;
  if (wanted !== null && wanted !== facing && maze.isOpen(cell, wanted)) return false;
  // Behind the door a ghost may turn or stop on any cell.
  return maze.zones[cell] === FLOOR && maze.isOpen(cell, state.facing);
}

function cellsBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

function translation({ x, y }: Point): string {
  return `translate(${x * 100}%, ${y * 100}%)`;
}
