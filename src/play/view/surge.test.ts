/** @jest-environment jsdom */
import { ALONE, hall, play } from '../../dev/testing/drawn-game';
import { element } from '../dom';
import { Surge } from './surge';

test("the bars drain over the whole of a tile's fright, though it outlasts an energizer's", () => {
  const surge = new Surge(element('div'));
  // jsdom has no animations.
  const drain = { duration: 0, currentTime: 0, cancel: () => {} };
  Object.assign(surge.element, {
    animate: (_: unknown, { duration }: { duration: number }) => Object.assign(drain, { duration }),
  });
  const legend = { '!': { take: 'optional', effect: 'frighten', seconds: 40 } } as const;
  const game = play(hall('#!P.#'), { ...ALONE, legend });
  const drained = [10, 10, 10].map((seconds) => {
    surge.draw(game.run(seconds * 60), { rate: 1 }, true);
    return Math.round((100 * drain.currentTime) / drain.duration);
  });
  expect(drained).toEqual([25, 50, 75]);
});
