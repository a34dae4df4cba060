import { randomItem } from '../../engine/random';
import type { Point } from '../../maze/point';
import { shuffled } from './draw';
import { Sketch } from './sketch';
import { floorOf, layStreets } from './streets';
import type { Weekday } from './twist';

/** The rooms' top left corners. Neighbours share the wall behind their portals. */
const ROOMS = [0, 13].flatMap((y) => [0, 13].map((x) => ({ x, y })));
const SIDE = 29;

/** Tuesday: four rooms, each with a portal in every wall. */
export const wormholes: Weekday = {
  name: 'Wormholes',
  rule: 'Collect every star from four rooms that only portals join.',
  tip: 'A portal leads to the other with its number, and aliens use them too. A planet scares them.',
  build(rng) {
    const sketch = new Sketch(rng, SIDE, SIDE);
    ROOMS.forEach((room, index) => {
      const plan = layStreets(rng, [4, 4, 4, 4], 2);
      const junctions = plan.junctions.map((at) => inRoom(room, at));
      sketch.put(
        floorOf(plan).map((at) => inRoom(room, at)),
        '.',
      );
      sketch.scatter(junctions, `${'XYZP'[index]}o`);
    });
    sketch.scatter(sketch.cellsWith('.'), 'F');
    // Each ring of portals leads through all four rooms. The eater comes out facing into the next.
    for (const [digits, isLevel] of [
      ['1234', true],
      ['5678', false],
    ] as const) {
      const alcove = (room: Point, depth: number): Point => {
        const along = randomItem(rng, [6, 9]);
        return inRoom(room, isLevel ? { x: depth, y: along } : { x: along, y: depth });
      };
      shuffled(rng, ROOMS).forEach((room, index, ring) => {
        const next = ring[(index + 1) % ring.length];
        sketch.put([alcove(room, 13), alcove(next, 2)], digits[index]);
      });
    }
    return {
      parSeconds: 90,
      behaviours: { hunting: 'shortest-path' },
      colors: {
        background: '#0d0628',
        wall: randomItem(rng, ['#a47bff', '#ff6ad5', '#38e0ff']),
        dot: '#fff3a0',
      },
      art: { pacman: '🛸', dot: '⭐', energizer: '🌍' },
      cast: {
        grey: { name: 'Grey', personality: 'chaser', speed: 0.7, art: '👽' },
        blip: { name: 'Blip', personality: 'ambusher', speed: 0.7, art: '👾' },
        bolt: { name: 'Bolt', personality: 'wanderer', speed: 0.7, art: '🤖' },
      },
      legend: { X: { ghost: 'grey' }, Y: { ghost: 'blip' }, Z: { ghost: 'bolt' } },
      map: sketch.rows(),
    };
  },
};

function inRoom(room: Point, { x, y }: Point): Point {
  return { x: room.x + x, y: room.y + y };
}
