import type { GameState } from '../engine/state';

type EventName = 'start' | 'score' | 'level' | 'end';

/** Sends the element's events to its page. */
export class PageEvents {
  /** The first of these is being sent. */
  private readonly queue: Event[] = [];

  constructor(private readonly element: HTMLElement) {}

  /** An event that a listener causes waits its turn, so that every listener hears them in order. */
  send(name: EventName, { score, level, lives, phase }: GameState): void {
    const { queue } = this;
    const detail = { score, level, lives, ...(name === 'end' && { won: phase === 'won' }) };
    queue.push(new CustomEvent(`gridchomp-${name}`, { detail, bubbles: true, composed: true }));
    if (queue.length > 1) return;
    for (; queue.length > 0; queue.shift()) this.element.dispatchEvent(queue[0]);
  }
}
