import { randomItem } from '../../engine/random';
import { Sketch } from './sketch';
import { layStreets, middleOf } from './streets';
import type { Weekday } from './twist';

const GARDENS = [
  [5, 7, 9, 9, 9, 9, 7, 5],
  [7, 7, 9, 9, 9, 7, 7, 5],
  [7, 7, 7, 7, 7, 7, 7, 7, 5],
  [5, 5, 9, 9, 9, 9, 7, 7],
];

/** Monday: a train of followers, which is harmless to whoever keeps moving forward. */
export const duckParade: Weekday = {
  name: 'Duck Parade',
  rule: 'Eat every crumb, and never turn back into the ducks on your trail.',
  tip: 'A slice of cake lets you eat the whole parade.',
  build(rng) {
    const plan = layStreets(rng, randomItem(rng, GARDENS), 13);
    const sketch = Sketch.of(rng, plan, '.');
    sketch.put([middleOf(plan, -1), middleOf(plan, 4)], 'PF');
    sketch.put(sketch.cellsWith('.').slice(0, 5), 'G');
    sketch.scatter(plan.junctions, 'ooo');
    return {
      parSeconds: 70,
      walls: 'hedge',
      colors: { background: '#10260f', dot: '#ffe9a8' },
      art: { pacman: randomItem(rng, ['🐇', '🦔', '🐖']), energizer: '🍰' },
      cast: {
        duck: { name: 'Duck', personality: 'follower', speed: 0.6, art: '🦆' },
        duckling: { name: 'Duckling', personality: 'follower', art: '🐤' },
      },
      // Each is slower than the one before, so that they string out into a line.
      ghosts: ['duck', ...[0.55, 0.5, 0.45, 0.4].map((speed) => ({ id: 'duckling', speed }))],
      map: sketch.rows(),
    };
  },
};
