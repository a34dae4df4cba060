import type { Mechanic } from '../../../engine/mechanic';
import { toTicks } from '../../../engine/units';
import { anyTile } from '../needs';

declare module '../../../engine/state' {
  interface LevelNotes {
    /** The ticks that have been put back on the level's clock. Each kind of clock adds them. */
    addedTicks?: number;
  }
}

/** The effect `time` puts its seconds back on the level's clock. */
export const time: Mechanic = {
  isNeeded: anyTile(({ effect }) => effect === 'time'),

  onEffect({ state: { notes } }, effect, seconds) {
    if (effect === 'time') notes.addedTicks = (notes.addedTicks ?? 0) + toTicks(seconds);
  },
};
