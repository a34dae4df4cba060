import { randomItem } from '../../engine/random';
import { Sketch } from './sketch';
import { layStreets, middleOf, PITCH } from './streets';
import type { Weekday } from './twist';

const LAIRS = [
  [3, 5, 9, 9, 9, 9, 7, 5],
  [9, 9, 7, 5, 5, 7, 9, 9],
  [9, 9, 9, 7, 7, 7, 5, 5],
];
const BATS = ['ambusher', 'flanker', 'wanderer', 'shy', 'skittish'] as const;

/**
 * Friday: a boss fight. The swords never run out, so it can always be won. A beaten ghost stays
 * gone, so they can't be used for points without end.
 */
export const dragonHunt: Weekday = {
  name: 'Dragon Hunt',
  rule: 'Step on a sword, then bite the dragon and its bats until all are gone.',
  tip: 'A sword lasts three seconds, and works every time. The gold is a bonus.',
  build(rng) {
    const plan = layStreets(rng, randomItem(rng, LAIRS), 12);
    const sketch = Sketch.of(rng, plan, ' ');
    const [lair, start] = [middleOf(plan, 0), middleOf(plan, -1)];
    const far = plan.junctions.filter(({ y }) => 2 * y < plan.height);
    sketch.put([start, lair], 'PD');
    sketch.scatter(far, 'GGGGG');
    // One sword is always near the eater's start, so the bats can't shut him off from both.
    sketch.scatter(
      plan.junctions.filter(({ y }) => y >= start.y - PITCH),
      '!',
    );
    sketch.scatter(far, '!');
    sketch.scatter(plan.junctions, '$'.repeat(16));
    return {
      goal: 'ghosts',
      parSeconds: 100,
      walls: 'solid',
      colors: { background: '#efe0bd', wall: '#8a6a48' },
      art: { pacman: '🏇' },
      cast: {
        dragon: { name: 'Dragon', personality: 'chaser', bites: 8, art: '🐉' },
        bat: { name: 'Bat', speed: 0.95, bites: 2, art: '🦇' },
      },
      ghosts: BATS.map((personality) => ({ id: 'bat', personality })),
      legend: {
        D: { ghost: 'dragon' },
        '!': { name: 'Sword', effect: 'frighten', seconds: 3, art: '🗡️' },
        $: { name: 'Gold', take: 'optional', points: 100, art: '💰' },
      },
      map: sketch.rows(),
    };
  },
};
