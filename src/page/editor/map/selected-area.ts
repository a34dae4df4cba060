import { clamp, isEqual } from 'lodash-es';
import type { OwnTiles } from '../../../maze/own-tiles';
import type { Point } from '../../../maze/point';
import { EMPTY } from '../../../maze/tiles';
import type { Draft } from '../draft/draft';
import type { Move } from '../draft/draft-level';
import { heldToMap, isOnMap, type Rows, stamp } from './drawing';
import { type CopiedPiece, copiedPiece, upToDate } from './pieces';
import { type Turn, turned } from './turns';

/** A rectangle of cells, from its top left one. */
export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

interface Floating {
  readonly piece: Rows;
  readonly under: Rows;
  readonly result: Rows;
  readonly legend?: OwnTiles;
  /** Where a rotated piece would lie if no edge had pushed it. Turning on from there brings it back to where it was. */
  unpushed?: Point;
}

/** The selected part of the map, and what was last copied. */
export class SelectedArea {
  copied: CopiedPiece | null = null;
  private area: Area | null = null;
  /**
   * A piece that was just moved or pasted floats over the map: moving it again uncovers what was
   * `under` it. It has landed for good once the map is no longer `result`, or the legend changes.
   */
  private floating: Floating | null = null;

  constructor(
    private readonly draft: () => Draft,
    private readonly show: (area: Area | null) => void,
  ) {}

  get isEmpty(): boolean {
    return this.area === null;
  }

  clear(): void {
    this.floating = null;
    this.select(null);
  }

  /** Drops a selection that the map has changed under, as it does on an undo. */
  follow(): void {
    const { map, legend } = this.draft().played;
    const { area, floating } = this;
    const isCutOff =
      area && !isOnMap(map, { x: area.x + area.width - 1, y: area.y + area.height - 1 });
    if (floating ? floating.result !== map || !isEqual(floating.legend, legend) : isCutOff) {
      this.clear();
    }
  }

  /** Starts a drag: inside the selection it moves it, and elsewhere it selects. Returns what each move does. */
  startDrag(from: Point, gesture: unknown): (to: Point) => void {
    const { area } = this;
    const { map } = this.draft().level;
    if (area && isOnMap(cut(map, area), { x: from.x - area.x, y: from.y - area.y })) {
      const { piece, under } = this.floating ?? { piece: cut(map, area), under: erase(map, area) };
      return (to) =>
        this.float(piece, under, { x: area.x + to.x - from.x, y: area.y + to.y - from.y }, gesture);
    }
    this.floating = null;
    return (point) => {
      const to = heldToMap(map, point);
      const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
      this.select({
        x,
        y,
        width: Math.abs(to.x - from.x) + 1,
        height: Math.abs(to.y - from.y) + 1,
      });
    };
  }

  copy(): void {
    if (this.area) this.copied = copiedPiece(this.draft(), cut(this.draft().level.map, this.area));
  }

  erase(): void {
    const { area } = this;
    this.floating = null;
    if (area) this.draft().draw(erase(this.draft().level.map, area));
  }

  paste(at: Point, piece = this.copied): void {
    const draft = this.draft();
    // The tiles that the piece brings and its cells are one undo step.
    const gesture = {};
    const rows = piece && draft.adopt(upToDate(piece, draft), gesture);
    if (rows) this.float(rows, draft.level.map, at, gesture);
  }

  /** Flips or rotates the selection about its middle. Returns false if it would no longer fit on the map. */
  turn(turn: Turn): boolean {
    const { area } = this;
    if (!area) return true;
    const { map, legend } = this.draft().played;
    const old = cut(map, area);
    const piece = turned(old, turn, legend);
    const [width, height] = [piece[0].length, piece.length];
    if (width > map[0].length || height > map.length) return false;
    const from = this.floating?.unpushed ?? area;
    const unpushed = {
      x: from.x + Math.trunc((area.width - width) / 2),
      y: from.y + Math.trunc((area.height - height) / 2),
    };
    const at = placeOn(map, unpushed, width, height);
    const move = (cell: Point): Point => {
      const inside = { x: cell.x - area.x, y: cell.y - area.y };
      const { x, y } = turn.place(inside, old);
      return isOnMap(old, inside) ? { x: at.x + x, y: at.y + y } : cell;
    };
    this.float(piece, this.floating?.under ?? erase(map, area), at, null, move);
    if (this.floating) this.floating.unpushed = unpushed;
    return true;
  }

  /** Lays a piece over the map, and keeps it from hanging over an edge. */
  private float(piece: Rows, under: Rows, to: Point, gesture?: unknown, move?: Move): void {
    const [width, height] = [
      Math.min(piece[0].length, under[0].length),
      Math.min(piece.length, under.length),
    ];
    const at = placeOn(under, to, width, height);
    const draft = this.draft();
    this.floating = null;
    draft.draw(stamp(under, piece, at, draft.played.legend), gesture, move);
    if (draft.hasBrokenText) return;
    this.floating = { piece, under, result: draft.level.map, legend: draft.played.legend };
    this.select({ ...at, width, height });
  }

  private select(area: Area | null): void {
    this.area = area;
    this.show(area);
  }
}

/** The nearest place at which a piece of that size doesn't hang over an edge. */
function placeOn(rows: Rows, { x, y }: Point, width: number, height: number): Point {
  return { x: clamp(x, 0, rows[0].length - width), y: clamp(y, 0, rows.length - height) };
}

function cut(rows: Rows, { x, y, width, height }: Area): Rows {
  return rows.slice(y, y + height).map((row) => row.slice(x, x + width));
}

function erase(rows: Rows, area: Area): Rows {
  return stamp(rows, Array(area.height).fill(EMPTY.repeat(area.width)), area);
}
