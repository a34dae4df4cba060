import { randomBelow, randomItem, type Seeded } from '../../engine/random';
import { shuffled } from './draw';
import { Sketch } from './sketch';
import { bothWays, isLevel, layStreets, middleOf, reachedFrom, type Streets } from './streets';
import { fourHunters, type Weekday } from './twist';

const RIVERS = [
  [7, 7, 7, 7, 7, 7, 7, 7, 7],
  [9, 9, 7, 7, 7, 7, 9, 9],
  [5, 7, 7, 9, 9, 9, 9, 9],
];
const CURRENTS = 24;

/** Saturday: one-way streets that hurry the eater along, and ghosts that know the way round. */
export const rapids: Weekday = {
  name: 'Rapids',
  rule: 'Catch every fish in a river whose currents run only one way.',
  tip: 'You can outswim a crocodile only with a push from white water. A shrimp scares them.',
  build(rng) {
    const plan = layStreets(rng, randomItem(rng, RIVERS), 10);
    const sketch = Sketch.of(rng, plan, '.');
    addCurrents(rng, plan, sketch);
    sketch.put([middleOf(plan, -1), middleOf(plan, 4)], 'PF');
    sketch.scatter(plan.junctions.slice(0, 14), 'GGGGG');
    sketch.scatter(plan.junctions, 'ooo');
    return {
      parSeconds: 90,
      energizerSeconds: 6,
      behaviours: { hunting: 'shortest-path' },
      walls: 'solid',
      colors: { background: '#073a5e', wall: '#c9a86a' },
      art: { pacman: '🦦', dot: '🐠', energizer: '🦐' },
      cast: { crocodile: { name: 'Crocodile', speed: 1.15, art: '🐊' } },
      ghosts: [...fourHunters('crocodile'), { id: 'crocodile', personality: 'skittish' }],
      legend: {
        w: { name: 'White water', effect: 'fast', seconds: 1, art: '🌊' },
      },
      map: sketch.rows(),
    };
  },
};

/** Makes streets one-way, but leaves two ways out of each junction and a way round to every other. */
function addCurrents(rng: Seeded, { streets }: Streets, sketch: Sketch): void {
  let ways = streets.flatMap(bothWays);
  let count = 0;
  for (const street of shuffled(rng, streets)) {
    const side = randomBelow(rng, 2);
    const [start, end] = bothWays(street)[side];
    const rest = ways.filter(([from, to]) => from !== end || to !== start);
    const waysOut = rest.filter(([from]) => from === end).length;
    if (waysOut < 2 || !reachedFrom(end, rest).has(start)) continue;
    ways = rest;
    const arrow = (isLevel(street) ? '><' : 'v^')[side];
    // The arrow is at the far end, so that nobody gets into the street from there.
    sketch.put(street.cells, side === 0 ? `w${arrow}` : `${arrow}w`);
    if (++count === CURRENTS) return;
  }
}
