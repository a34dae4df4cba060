// Frames follow the game's ticks. An attribute on the root says which one shows, so the browser has
// nothing to do between two frames, however many dots there are.
import { range } from 'lodash-es';
import { TICKS_PER_SECOND } from '../../engine/units';
import { MAX_FRAMES } from '../../maze/picture';

/**
 * Two frames make one flash, so even the quickest beat stays under three flashes a second.
 * Dots are slow, because each of their frames paints the whole board again.
 */
export const FRAMES_A_SECOND = { characters: 4, scenery: 2, dots: 1 } as const;
export type Beat = keyof typeof FRAMES_A_SECOND;

const BEATS = Object.keys(FRAMES_A_SECOND) as Beat[];
const FRAME_COUNTS = range(2, MAX_FRAMES + 1);

/** A selector for a root whose pictures of `count` frames are showing the one at `index`. */
export function whileShowing(beat: Beat, index: number, count: number): string {
  return `[data-${beat}-frame~="${index}/${count}"]`;
}

/** Shows the frames that belong to a tick. Without one, each picture shows its first. */
export function showFrames(root: HTMLElement, tick: number | undefined): void {
  for (const beat of BEATS) {
    const name = `data-${beat}-frame`;
    if (tick === undefined) {
      root.removeAttribute(name);
      continue;
    }
    const step = Math.floor((tick * FRAMES_A_SECOND[beat]) / TICKS_PER_SECOND);
    const frames = FRAME_COUNTS.map((count) => `${step % count}/${count}`).join(' ');
    if (root.getAttribute(name) !== frames) root.setAttribute(name, frames);
  }
}
