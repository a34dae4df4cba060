import { differenceWith, isEqual, uniqBy } from 'lodash-es';
import { DIRECTIONS } from '../../../maze/direction';
import { moved, type Point } from '../../../maze/point';
import { EMPTY } from '../../../maze/tiles';
import { hasModifier } from '../../../play/input/keyboard';
import type { Workspace } from '../workspace';
import { heldToMap, isPlacedSingly, paint } from './drawing';
import { line } from './shapes';
import type { MapView } from './map-view';
import type { SelectedArea } from './selected-area';
import type { Toolbox } from './toolbox';
import { EYEDROPPER, NO_UP, passedCells, SCROLL, SELECT } from './tools';

const ARROWS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** A drag in progress. Each move works afresh on the level as it was, so shapes can shrink. */
interface Stroke {
  /** The cells that the pointer has passed, which may be off the map. */
  readonly path: Point[];
  apply(): void;
  /** Letting go of Shift ends a stroke that Shift began. */
  readonly byShift?: boolean;
}

/** Turns mouse, touch and keys on the map into strokes. */
export class Painter {
  cursor: Point = { x: 1, y: 1 };
  private stroke: Stroke | null = null;

  constructor(
    private readonly workspace: Workspace,
    private readonly view: MapView,
    private readonly toolbox: Toolbox,
    private readonly selection: SelectedArea,
  ) {
    const { area, surface } = view;
    surface.onpointerdown = (event) => {
      // A second finger means a pinch or a scroll, so the first wasn't painting after all.
      if (!event.isPrimary) return this.abandon();
      if (toolbox.tool === SCROLL || event.button === MIDDLE_BUTTON) return;
      // A size that is still being typed takes effect now, and not under the stroke.
      area.focus({ preventScroll: true });
      surface.setPointerCapture(event.pointerId);
      this.end();
      this.moveTo(view.pointUnder(event));
      if (event.altKey) this.pickBrush();
      else this.begin({ erases: event.button === RIGHT_BUTTON });
    };
    surface.onpointermove = (event) => event.isPrimary && this.moveTo(view.pointUnder(event));
    surface.onpointerup = area.onblur = () => this.end();
    surface.onpointercancel = () => this.abandon();
    surface.oncontextmenu = (event) => event.preventDefault();
    area.onkeydown = (event) => {
      if (!hasModifier(event) && this.press(event)) event.preventDefault();
    };
    area.onkeyup = ({ key }) => {
      if (key === 'Shift' && this.stroke?.byShift) this.end();
    };
  }

  /** The cursor stays on the map, but a stroke follows the pointer off it and back. */
  moveTo(point: Point, reveal = false): void {
    const { stroke } = this;
    const last = stroke?.path.at(-1) ?? this.cursor;
    if (isEqual(point, last) && !reveal) return;
    this.cursor = heldToMap(this.workspace.draft.level.map, point);
    stroke?.path.push(...line(last, point).slice(1));
    stroke?.apply();
    this.view.showCursor(this.cursor, reveal);
    this.workspace.redraw();
  }

  end(): void {
    this.stroke = null;
  }

  /** Keeps the cursor on a map that has shrunk. */
  follow(): void {
    this.cursor = heldToMap(this.workspace.draft.level.map, this.cursor);
    this.view.showCursor(this.cursor, false);
  }

  private press({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const { stroke, toolbox, selection } = this;
    if (ARROWS.includes(key)) {
      if (shiftKey && !stroke && toolbox.tool !== EYEDROPPER) this.begin({ byShift: true });
      const next = moved(this.cursor, DIRECTIONS[ARROWS.indexOf(key)], 1);
      this.moveTo(heldToMap(this.workspace.draft.level.map, next), true);
    } else if (key === ' ' || key === 'Enter') {
      if (repeat) return true;
      if (!stroke) this.begin({});
      if (stroke || !toolbox.tool.hasTwoEnds) this.end();
    } else if (key === 'Delete' || key === 'Backspace') {
      if (selection.isEmpty) this.begin({ erases: true });
      else selection.erase();
      this.end();
    } else if (key === 'Escape' && (stroke || !selection.isEmpty)) {
      this.abandon();
      selection.clear();
    } else {
      return false;
    }
    return true;
  }

  private abandon(): void {
    if (this.stroke) this.workspace.draft.abandon(this.stroke.path);
    this.end();
  }

  private pickBrush(): void {
    const { x, y } = this.cursor;
    this.toolbox.pickSymbol(this.workspace.draft.level.map[y][x]);
  }

  private begin({ erases = false, byShift = false }): void {
    if (this.toolbox.tool === EYEDROPPER && !erases) return this.pickBrush();
    const path = [this.cursor];
    const apply = this.actionFor(path, erases);
    this.stroke = { path, apply, byShift };
    apply();
  }

  /** Returns what the tool does with a path. The path is also the gesture, so a stroke is one undo step. */
  private actionFor(path: Point[], erases: boolean): () => void {
    const draft = this.workspace.draft;
    const { map, legend, noUp = [] } = draft.played;
    const { tool, mirrors } = this.toolbox;
    const { brush } = this.toolbox.brushes;
    if (tool === SELECT && !erases) {
      const dragTo = this.selection.startDrag(path[0], path);
      return () => dragTo(path[path.length - 1]);
    }
    if (tool === NO_UP) {
      // A stroke that starts on a marked cell unmarks.
      const unmarks = erases || noUp.some((cell) => isEqual(cell, path[0]));
      return () => {
        const passed = passedCells(path, map);
        const cells = unmarks
          ? differenceWith(noUp, passed, isEqual)
          : uniqBy([...noUp, ...passed], ({ x, y }) => `${x},${y}`);
        draft.set({ noUp: cells.length > 0 ? cells : undefined }, path);
      };
    }
    const symbol = erases ? EMPTY : brush;
    const cells = (!isPlacedSingly(symbol, legend) && tool.cells) || passedCells;
    return () => draft.draw(paint(map, cells(path, map), symbol, mirrors, legend), path);
  }
}
