import { randomItem } from '../../engine/random';
import { Sketch } from './sketch';
import { layStreets, middleOf } from './streets';
import { fourHunters, type Weekday } from './twist';

const VOLCANOES = [
  [3, 3, 5, 5, 7, 7, 9, 9, 9],
  [3, 5, 5, 7, 7, 9, 9, 9],
  [3, 3, 5, 7, 7, 7, 9, 9, 9],
];

/** Sunday: pulsing traps, hunters and a clock, with a way out at the summit. */
export const eruption: Weekday = {
  name: 'Eruption',
  rule: 'Cross the fire, save every egg and fly out before time is up.',
  tip: 'A vent glows before it burns. Ice scares the demons, who walk through fire unharmed.',
  build(rng) {
    const plan = layStreets(rng, randomItem(rng, VOLCANOES), 9);
    const sketch = Sketch.of(rng, plan, ' ');
    const [summit, start] = [middleOf(plan, 0), middleOf(plan, -1)];
    sketch.put([start, { x: summit.x, y: summit.y - 1 }], 'PE');
    sketch.scatter(plan.junctions.slice(0, 11), 'GGGG');
    sketch.scatter(plan.junctions, 'iii');
    sketch.scatter(plan.junctions, 'e'.repeat(plan.junctions.length));
    // A street has one vent at most, so there is always safe floor on both sides of it.
    const vents = plan.streets.map(({ cells }) => cells[0]).filter(({ y }) => y < start.y - 1);
    sketch.scatter(vents, 'xy'.repeat(8));
    const vent = { name: 'Vent', deadly: 'pacman', art: '🔥' } as const;
    return {
      goal: ['dots', 'exit'],
      timeLimit: 100,
      parSeconds: 80,
      walls: 'brick',
      colors: { background: '#240704', wall: '#b5381c' },
      art: { pacman: '🦖' },
      cast: { demon: { name: 'Demon', speed: 0.9, art: '👹' } },
      ghosts: fourHunters('demon'),
      legend: {
        i: { name: 'Ice', take: 'optional', effect: 'frighten', seconds: 6, art: '🧊' },
        e: { name: 'Egg', take: 'needed', points: 50, art: '🥚' },
        x: { ...vent, pulse: [1, 2] },
        y: { ...vent, pulse: [1.5, 3] },
        E: { name: 'Helicopter', exit: true, art: '🚁' },
      },
      map: sketch.rows(),
    };
  },
};
