// The grid of divs in which a frame is drawn. It turns mouse, touch and keys into strokes.
import { html, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import { findKey, isEqual } from 'lodash-es';
import { DIRECTIONS } from '../../../maze/direction';
import { NO_PIXEL } from '../../../maze/picture';
import { moved, type Point } from '../../../maze/point';
import { hasModifier } from '../../../play/input/keyboard';
import type { DraftPack } from '../draft/draft-pack';
import { freeKey } from '../draft/pixels';
import { heldToMap, isOnMap, type Rows } from '../map/drawing';
import { colorName } from './colors';
import type { Easel } from './easel';
import { filled, painted, shifted, sideOf, stepsTo, withTwins } from './frames';
import type { PixelTool, PixelTools } from './pixel-tools';

const ARROWS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];
const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];

/** A drag in progress. Its path is also its gesture, so it is one undo step. */
interface Stroke {
  readonly path: Point[];
  /** Draws the whole path on the frame as it was. Returns false if that is refused. */
  apply(): boolean;
  /** What it last left. Any other change, such as an undo, ends it. */
  left?: DraftPack;
}

export class PixelGrid {
  private cursor: Point = { x: 0, y: 0 };
  private stroke: Stroke | null = null;

  constructor(
    private readonly easel: Easel,
    private readonly tools: PixelTools,
    private readonly redraw: () => void,
  ) {}

  get isMidStroke(): boolean {
    return this.stroke !== null;
  }

  view(): TemplateResult {
    const { rows, palette, slot } = this.easel;
    const { x, y } = heldToMap(rows, this.cursor);
    const color = palette[rows[y][x]];
    const pixel = (key: string, isCursor: boolean): TemplateResult =>
      html`<div
        class=${isCursor ? 'cursor' : ''}
        style=${styleMap({ background: palette[key] })}
      ></div>`;
    const keepHere = (event: Event): void => event.stopPropagation();
    return html`<div id="pixel-frame">
      <div
        id="pixel-grid"
        class=${this.tools.isMirrored ? 'mirrored' : ''}
        role="application"
        tabindex="0"
        aria-label="Pixels of ${slot?.name}"
        aria-describedby="pixel-help"
        style=${styleMap({ '--columns': rows[0].length, '--rows': rows.length, '--side': sideOf(rows) })}
        @pointerdown=${this.pointerDown}
        @pointermove=${this.pointerMove}
        @pointerup=${this.end}
        @pointercancel=${this.abandon}
        @contextmenu=${(event: Event) => event.preventDefault()}
        @keydown=${this.keyDown}
        @keyup=${({ key }: KeyboardEvent) => key === 'Shift' && this.end()}
        @blur=${this.end}
        @copy=${keepHere}
        @cut=${keepHere}
        @paste=${keepHere}
      >
        ${rows.flatMap((row, down) => [...row].map((key, across) => pixel(key, across === x && down === y)))}
      </div>
      <p
        id="pixel-place"
        class="unseen"
        role="status"
        .textContent=${`Row ${y + 1}, column ${x + 1}: ${color ? colorName(color) : 'Empty'}`}
      ></p>
    </div>`;
  }

  private readonly pointerDown = (event: PointerEvent): void => {
    // A second finger means a pinch, so the first wasn't drawing after all.
    if (!event.isPrimary) return this.abandon();
    if (![LEFT_BUTTON, RIGHT_BUTTON].includes(event.button)) return;
    const grid = event.currentTarget as HTMLElement;
    grid.focus({ preventScroll: true });
    grid.setPointerCapture(event.pointerId);
    this.end();
    this.moveTo([this.pointUnder(event, grid)]);
    const tool = event.altKey ? 'picker' : this.tools.tool;
    this.begin(event.button === RIGHT_BUTTON ? 'eraser' : tool);
  };

  private readonly pointerMove = (event: PointerEvent): void => {
    if (!this.stroke || !event.isPrimary || event.buttons === 0) return;
    // A browser reports one move a frame, and keeps the curve that led there.
    const moves = [...(event.getCoalescedEvents?.() ?? []), event];
    this.moveTo(moves.map((move) => this.pointUnder(move, event.currentTarget as Element)));
  };

  private readonly keyDown = (event: KeyboardEvent): void => {
    if (hasModifier(event) || !this.press(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  private readonly end = (): void => {
    this.stroke = null;
  };

  private readonly abandon = (): void => {
    if (this.stroke) this.easel.draft.abandon(this.stroke.path);
    this.end();
  };

  private press({ key, shiftKey }: KeyboardEvent): boolean {
    const { rows } = this.easel;
    this.cursor = heldToMap(rows, this.cursor);
    if (ARROWS.includes(key)) {
      if (shiftKey && !this.stroke) this.begin(this.tools.tool);
      this.moveTo([heldToMap(rows, moved(this.cursor, DIRECTIONS[ARROWS.indexOf(key)], 1))]);
    } else if ([' ', 'Enter', 'Delete', 'Backspace'].includes(key)) {
      this.begin([' ', 'Enter'].includes(key) ? this.tools.tool : 'eraser');
      this.end();
    } else if (key === 'Escape' && this.stroke) {
      this.abandon();
    } else {
      return false;
    }
    return true;
  }

  /** The pixel under a pointer, which may be off the grid. */
  private pointUnder({ clientX, clientY }: PointerEvent, grid: Element): Point {
    const { left, top, width, height } = grid.getBoundingClientRect();
    const { rows } = this.easel;
    return {
      x: Math.floor(((clientX - left) / width) * rows[0].length),
      y: Math.floor(((clientY - top) / height) * rows.length),
    };
  }

  private moveTo(points: readonly Point[]): void {
    if (this.stroke?.left !== this.easel.draft.contents) this.end();
    const steps = points.flatMap((point, at) => stepsTo(points[at - 1] ?? this.cursor, point));
    if (steps.length === 0) return;
    this.cursor = steps[steps.length - 1];
    this.stroke?.path.push(...steps);
    this.continue();
    this.redraw();
  }

  private begin(tool: PixelTool): void {
    const { easel, tools, cursor } = this;
    const { rows, palette } = easel;
    if (tool === 'picker') {
      const key = isOnMap(rows, cursor) ? rows[cursor.y][cursor.x] : NO_PIXEL;
      return palette[key] ? tools.pickInk({ key, color: palette[key] }) : undefined;
    }
    const { color } = tools.ink;
    const taken = new Set([...Object.keys(palette), ...rows.join('')]);
    const inkKey = findKey(palette, (one) => one === color) ?? freeKey(taken, tools.ink.key);
    const key = tool === 'eraser' || !inkKey ? NO_PIXEL : inkKey;
    const colors = key === NO_PIXEL ? palette : { ...palette, [key]: color };
    const path = [cursor];
    const result = (): Rows => {
      const last = path[path.length - 1];
      if (tool === 'move') return shifted(rows, { x: last.x - cursor.x, y: last.y - cursor.y });
      const points = tool === 'fill' ? [cursor] : path;
      const all = tools.isMirrored ? withTwins(rows, points) : points;
      return (tool === 'fill' ? filled : painted)(rows, all, key);
    };
    let drawn = rows;
    const apply = (): boolean => {
      const before = drawn;
      drawn = result();
      return isEqual(drawn, before) || easel.draw(drawn, colors, path);
    };
    this.stroke = { path, apply };
    this.continue();
  }

  private continue(): void {
    const { stroke } = this;
    if (stroke?.apply()) stroke.left = this.easel.draft.contents;
    else this.end();
  }
}
