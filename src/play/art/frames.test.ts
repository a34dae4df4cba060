/** @jest-environment jsdom */
import { range, uniq } from 'lodash-es';
import { TICKS_PER_SECOND } from '../../engine/units';
import { type Beat, FRAMES_A_SECOND, showFrames, whileShowing } from './frames';

const root = document.createElement('div');

function showing(beat: Beat, count: number, tick: number | undefined): number[] {
  showFrames(root, tick);
  return range(count).filter((index) => root.matches(whileShowing(beat, index, count)));
}

describe.each(Object.keys(FRAMES_A_SECOND) as Beat[])('the frames of %s', (beat) => {
  test.each([2, 3, 4])('%i take turns, and flash less than three times a second', (count) => {
    const shown = range(4 * TICKS_PER_SECOND).flatMap((tick) => showing(beat, count, tick));
    expect(shown).toHaveLength(4 * TICKS_PER_SECOND);
    expect(uniq(shown)).toEqual(range(count));
    const changes = shown.filter((frame, tick) => tick > 0 && frame !== shown[tick - 1]);
    expect(changes.length / 4).toBeLessThan(6);
  });

  test('can be taken away', () => {
    expect(showing(beat, 2, undefined)).toEqual([]);
  });
});
