import { clamp } from 'lodash-es';

/** A press that moves less than this is a click. */
const LEAST_DRAG = 6;
/** This near an end of the list, a held card scrolls it by so much each turn of the clock. */
const EDGE = 32;
const SCROLL_STEP = 8;

interface Drag {
  readonly from: number;
  /** Where it began, measured along the whole list. */
  readonly start: number;
  pointer: number;
  /** Null until it has moved far enough to be a drag. */
  to: number | null;
}

/** Drags the equally wide items of a list that scrolls sideways. Nothing changes until the drop. */
export class CardDrag {
  private drag: Drag | null = null;

  constructor(
    private readonly list: HTMLElement,
    drop: (from: number, to: number) => void,
  ) {
    list.onpointerdown = ({ target, clientX, button, isPrimary }) => {
      const from = this.items.findIndex((item) => item.contains(target as Node));
      this.cancel();
      if (from < 0 || button !== 0 || !isPrimary) return;
      this.drag = { from, start: clientX + list.scrollLeft, pointer: clientX, to: null };
    };
    list.onpointermove = ({ clientX, pointerId, buttons }) => {
      const { drag } = this;
      if (!drag) return;
      if (buttons === 0) return this.cancel();
      drag.pointer = clientX;
      if (drag.to === null && Math.abs(this.distanceOf(drag)) < LEAST_DRAG) return;
      list.setPointerCapture(pointerId);
      this.place(drag);
    };
    list.onpointerup = () => {
      const { drag } = this;
      this.cancel();
      if (drag && drag.to !== null) drop(drag.from, drag.to);
    };
    // The browser cancels a touch that it takes for a scroll.
    list.onpointercancel = () => this.cancel();
  }

  /** Call on each turn of the clock. */
  scrollAtEdges(): void {
    const { drag, list } = this;
    if (!drag || drag.to === null) return;
    const { left, right } = list.getBoundingClientRect();
    if (drag.pointer < left + EDGE) list.scrollLeft -= SCROLL_STEP;
    if (drag.pointer > right - EDGE) list.scrollLeft += SCROLL_STEP;
    this.place(drag);
  }

  cancel(): void {
    if (!this.drag) return;
    this.drag = null;
    this.list.classList.remove('dragging');
    for (const item of this.items) {
      item.style.translate = '';
      item.classList.remove('held');
    }
  }

  private get items(): HTMLElement[] {
    return [...this.list.children] as HTMLElement[];
  }

  private distanceOf({ pointer, start }: Drag): number {
    return pointer + this.list.scrollLeft - start;
  }

  /** Puts the held item under the pointer, and has the others make room for it. */
  private place(drag: Drag): void {
    const { items } = this;
    const { from } = drag;
    const width = items[from].getBoundingClientRect().width;
    const distance = clamp(this.distanceOf(drag), -from * width, (items.length - 1 - from) * width);
    const to = (drag.to = from + Math.round(distance / width));
    this.list.classList.add('dragging');
    items[from].classList.add('held');
    items.forEach((item, at) => {
      const room = Number(at >= to && at < from) - Number(at <= to && at > from);
      item.style.translate = `${at === from ? distance : room * width}px`;
    });
  }
}
