import { clamp, isEqual } from 'lodash-es';
import { DIRECTIONS } from '../maze/direction';
import { moved, type Point } from '../maze/point';
import { EMPTY, TILES } from '../maze/tiles';
import { hasModifier } from '../play/input/keyboard';
import type { Draft } from './draft';
import { line, paint, type Rows } from './drawing';
import type { MapView } from './map-view';
import { PEN, type Toolbox } from './toolbox';

const ARROWS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** A drag in progress. Each move paints afresh over the map as it was, so shapes can shrink. */
interface Stroke {
  readonly before: Rows;
  readonly brush: string;
  readonly path: Point[];
  /** Letting go of Shift ends a stroke that Shift began. */
  readonly byShift?: boolean;
}

/** Turns mouse, touch and keys on the map into strokes. */
export class Painter {
  private cursor: Point = { x: 1, y: 1 };
  private stroke: Stroke | null = null;

  constructor(
    private readonly draft: () => Draft,
    private readonly view: MapView,
    private readonly toolbox: Toolbox,
    private readonly onStrokeEnd: () => void,
  ) {
    const { area, map: surface } = view;
    surface.onpointerdown = (event) => {
      // A second finger means a pinch or a scroll, so the first wasn't painting after all.
      if (!event.isPrimary) return this.abandon();
      if (!toolbox.tool.cells || event.button === MIDDLE_BUTTON) return;
      // A size that is still being typed takes effect now, and not under the stroke.
      area.focus({ preventScroll: true });
      surface.setPointerCapture(event.pointerId);
      this.end();
      this.moveTo(view.pointUnder(event));
      this.begin(event.button === RIGHT_BUTTON ? EMPTY : toolbox.brush);
    };
    surface.onpointermove = (event) => event.isPrimary && this.moveTo(view.pointUnder(event));
    surface.onpointerup = area.onblur = () => this.end();
    surface.onpointercancel = () => this.abandon();
    surface.oncontextmenu = (event) => event.preventDefault();
    area.onkeydown = (event) => {
      if (!hasModifier(event) && this.press(event)) event.preventDefault();
    };
    area.onkeyup = ({ key }) => key === 'Shift' && this.stroke?.byShift && this.end();
  }

  get isPainting(): boolean {
    return this.stroke !== null;
  }

  moveTo(point: Point, reveal = false): void {
    const { map } = this.draft().level;
    const cursor = {
      x: clamp(point.x, 0, map[0].length - 1),
      y: clamp(point.y, 0, map.length - 1),
    };
    if (isEqual(cursor, this.cursor) && !reveal) return;
    this.stroke?.path.push(...line(this.cursor, cursor).slice(1));
    this.cursor = cursor;
    this.view.showCursor(cursor, reveal);
    this.apply();
    this.describe();
  }

  end(): void {
    if (!this.stroke) return;
    this.stroke = null;
    this.onStrokeEnd();
  }

  /** Says what the cursor is on, and keeps it on a map that has shrunk. */
  describe(): void {
    const { x, y } = this.cursor;
    const symbol = this.draft().level.map[y]?.[x];
    if (symbol === undefined) return this.moveTo(this.cursor);
    this.view.showCursor(this.cursor, false);
    const problems = this.stroke ? [] : this.draft().problems;
    const here = problems.find(({ row, column }) => row === y + 1 && column === x + 1);
    const what = here?.message ?? TILES.find((tile) => tile.symbol === symbol)?.name;
    this.view.showPlace(`Row ${y + 1}, column ${x + 1}: ${what}`, here?.severity);
  }

  private press({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const { stroke, toolbox } = this;
    if (ARROWS.includes(key)) {
      if (shiftKey && !stroke) this.begin(toolbox.brush, true);
      this.moveTo(moved(this.cursor, DIRECTIONS[ARROWS.indexOf(key)], 1), true);
    } else if (key === ' ' || key === 'Enter') {
      // A shape takes two presses, one at each end. The pen takes one.
      if (repeat) return true;
      if (!stroke) this.begin(toolbox.brush);
      if (stroke || toolbox.tool === PEN) this.end();
    } else if (key === 'Delete' || key === 'Backspace') {
      this.begin(EMPTY);
      this.end();
    } else if (key === 'Escape' && stroke) {
      this.abandon();
    } else {
      return false;
    }
    return true;
  }

  private abandon(): void {
    if (this.stroke) this.draft().abandon(this.stroke);
    this.end();
  }

  private begin(brush: string, byShift?: boolean): void {
    this.stroke = { before: this.draft().level.map, brush, path: [this.cursor], byShift };
    this.apply();
  }

  private apply(): void {
    const { stroke, toolbox } = this;
    const points = stroke && toolbox.tool.cells?.(stroke.path);
    if (points) {
      this.draft().draw(paint(stroke.before, points, stroke.brush, toolbox.mirrors), stroke);
    }
  }
}
