import { clamp } from 'lodash-es';

/** A press that moves fewer pixels than this is a click. */
const LEAST_DRAG = 6;
/** A card that is held within `EDGE` pixels of an end of the list scrolls it a step each turn of the clock. */
const EDGE = 32;
const SCROLL_STEP = 8;

interface Press {
  readonly list: HTMLElement;
  readonly from: number;
  /** Where it began, measured along the whole list. */
  readonly start: number;
  pointer: number;
}

/** Drags the equally wide cards of a list that scrolls sideways. Their order changes only at the drop. */
export class CardDrag {
  /** Null until a press has moved far enough to be a drag. `distance` and `width` are in pixels. */
  held: { from: number; to: number; distance: number; width: number } | null = null;
  private press: Press | null = null;

  constructor(
    private readonly redraw: () => void,
    private readonly onDrop: (from: number, to: number) => void,
  ) {}

  start({ currentTarget, clientX, button, isPrimary }: PointerEvent, from: number): void {
    const list = (currentTarget as Element).parentElement;
    this.cancel();
    if (list && button === 0 && isPrimary) {
      this.press = { list, from, start: clientX + list.scrollLeft, pointer: clientX };
    }
  }

  readonly move = ({ clientX, pointerId, buttons }: PointerEvent): void => {
    const { press } = this;
    if (!press || buttons === 0) return this.cancel();
    press.pointer = clientX;
    if (!this.held && Math.abs(distanceOf(press)) < LEAST_DRAG) return;
    press.list.setPointerCapture(pointerId);
    this.hold(press);
  };

  readonly drop = (): void => {
    const { held } = this;
    this.cancel();
    if (held) this.onDrop(held.from, held.to);
  };

  readonly cancel = (): void => {
    const { held } = this;
    this.press = this.held = null;
    if (held) this.redraw();
  };

  /** Call this on each turn of the clock. */
  scrollAtEdges(): void {
    const { press } = this;
    if (!press || !this.held) return;
    const { left, right } = press.list.getBoundingClientRect();
    if (press.pointer < left + EDGE) press.list.scrollLeft -= SCROLL_STEP;
    if (press.pointer > right - EDGE) press.list.scrollLeft += SCROLL_STEP;
    this.hold(press);
  }

  /** How far a card is from its place. The held one follows the pointer, and the others make room for it. */
  offsetOf(at: number): number {
    if (!this.held) return 0;
    const { from, to, distance, width } = this.held;
    const room = Number(at >= to && at < from) - Number(at <= to && at > from);
    return at === from ? distance : room * width;
  }

  private hold(press: Press): void {
    const { from, list } = press;
    const { width } = list.children[from].getBoundingClientRect();
    const distance = clamp(
      distanceOf(press),
      -from * width,
      (list.children.length - 1 - from) * width,
    );
    this.held = { from, to: from + Math.round(distance / width), distance, width };
    this.redraw();
  }
}

function distanceOf({ list, pointer, start }: Press): number {
  return pointer + list.scrollLeft - start;
}
