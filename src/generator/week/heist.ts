import { randomItem } from '../../engine/random';
import { rectangle } from '../pieces';
import { Sketch } from './sketch';
import { isLevel, layStreets, MARGIN, middleOf, PITCH } from './streets';
import type { Weekday } from './twist';

const MUSEUMS = [
  [9, 9, 9, 9, 9, 9, 9, 5],
  [5, 9, 9, 9, 9, 9, 7, 7],
  [7, 7, 9, 9, 9, 9, 9, 7],
];

/** Wednesday: a museum with no dots, where guards walk their rounds and dogs sleep. */
export const heist: Weekday = {
  name: 'Heist',
  rule: 'Slip past the guards, take every jewel and get to the van.',
  tip: 'Two keys open the vault. Cash is a bonus, and a doughnut scares everyone.',
  build(rng) {
    const plan = layStreets(rng, randomItem(rng, MUSEUMS), 14);
    const sketch = Sketch.of(rng, plan, ' ');
    const [start, door] = [middleOf(plan, -1), middleOf(plan, 0)];
    const { x } = door;
    // The vault and the van stand outside the streets, so a gate never cuts a street off.
    sketch.put([start, { x, y: start.y + 1 }], 'PE');
    sketch.put(rectangle(x - PITCH, door.y - 2, 2 * PITCH + 1, 1), ' $ K $ ');
    sketch.put(
      [-PITCH, PITCH].map((side) => ({ x: x + side, y: door.y - 1 })),
      'A',
    );
    const inside = plan.streets.filter(({ cells }) => cells[1].y < start.y - 2 * PITCH);
    // A guard sets off to the left, and so circles the block above it.
    const beats = inside.filter((street) => isLevel(street) && street.cells[0].y > MARGIN);
    sketch.scatter(
      beats.map(({ cells }) => cells[0]),
      'UUUUU',
    );
    sketch.scatter(
      inside.map(({ cells }) => cells[1]),
      'DD',
    );
    sketch.scatter(plan.junctions, 'aa');
    sketch.scatter(plan.junctions, 'J'.repeat(16));
    sketch.scatter(plan.junctions, '!!');
    sketch.scatter(plan.junctions, '$'.repeat(12));
    return {
      goal: ['dots', 'exit'],
      speed: 0.8,
      parSeconds: 90,
      walls: 'brick',
      colors: { background: '#161b26', wall: '#66789c' },
      art: { pacman: '🦝' },
      cast: {
        guard: { name: 'Guard', personality: 'patroller', sight: 6, speed: 0.7, art: '👮' },
        dog: { name: 'Watchdog', personality: 'chaser', asleep: 2, speed: 0.8, art: '🐕' },
      },
      legend: {
        U: { ghost: 'guard' },
        D: { ghost: 'dog' },
        J: { name: 'Jewel', take: 'needed', points: 200, art: '💎' },
        K: { name: 'Crown', take: 'needed', points: 1000, art: '👑' },
        $: { name: 'Cash', take: 'optional', points: 100, art: '💵' },
        '!': { name: 'Doughnut', take: 'optional', effect: 'frighten', seconds: 5, art: '🍩' },
        E: { name: 'Van', exit: true, art: '🚐' },
      },
      map: sketch.rows(),
    };
  },
};
