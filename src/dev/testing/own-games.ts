// Random levels with a legend, goals and a cast of their own, for property tests.
import fc from 'fast-check';
import { chunk, mapValues, omit } from 'lodash-es';
import type { CastMember, Level } from '../../engine/level';
import { PERSONALITIES, type PersonalityName } from '../../engine/personalities';
import { readLevelObject } from '../../formats/level';
import { GOALS } from '../../maze/goals';
import { EFFECTS, INSTANT_EFFECTS, type OwnTile } from '../../maze/own-tiles';
import { playableMap, twistyMap } from './arbitraries';

const oneOf = fc.constantFrom;
const speed = oneOf(0.25, 0.7, 2);
const maybe = <Fields extends object>(
  fields: fc.Arbitrary<Fields>,
): fc.Arbitrary<Partial<Fields>> => fc.oneof(fields, fc.constant({}));

const trap = fc.record(
  { deadly: oneOf('pacman', 'ghosts', 'all'), pulse: fc.tuple(oneOf(0.1, 1), oneOf(0.1, 0.5, 2)) },
  { requiredKeys: ['deadly'] },
);
const thing = fc.record({ take: oneOf('optional', 'needed'), points: oneOf(0, 500) });
const effect = fc
  .record({
    effect: oneOf(...EFFECTS, 'hide', 'hide'),
    seconds: oneOf(1, 3),
    take: fc.constant('optional'),
  })
  .chain((row) => {
    if (row.effect === 'life') return fc.constant(omit(row, 'seconds'));
    return INSTANT_EFFECTS.includes(row.effect) ? fc.constant(row) : oneOf(row, omit(row, 'take'));
  });

/** A tile that Pacman can enter, with any of the fields together. */
const floorTile = fc
  .tuple(
    maybe(trap),
    maybe(thing),
    maybe(effect),
    maybe(fc.oneof(fc.record({ blocks: oneOf('ghosts') }), fc.record({ ghostSpeed: speed }))),
    maybe(fc.record({ pacmanSpeed: speed })),
  )
  .map((parts): OwnTile => Object.assign({}, ...parts))
  .map((tile) => (tile.blocks && tile.deadly ? { ...tile, deadly: 'pacman' as const } : tile));

const tile = fc.oneof(
  { weight: 4, arbitrary: floorTile },
  { weight: 1, arbitrary: fc.record({ blocks: oneOf('pacman', 'ghosts', 'all') }) },
);

const member: fc.Arbitrary<CastMember> = fc.record(
  {
    personality: oneOf(...(Object.keys(PERSONALITIES) as PersonalityName[])),
    speed: oneOf(0.3, 1, 3),
    asleep: oneOf(1, 4),
    sight: oneOf(2, 20),
    bites: oneOf(1, 2, 3),
  },
  { requiredKeys: [] },
);

/** What is strewn over a map. `~` replaces the mud, `E` is an exit, and `T` and `U` start ghosts. */
const STREWN = 'TUExyz~xyz~Exyz';

/** A level that reads with no error. Its maze may have twists too. */
export const anyOwnLevel: fc.Arbitrary<Level> = fc
  .record({
    map: fc.oneof(playableMap, twistyMap),
    places: fc.array(fc.noBias(fc.nat()), { minLength: STREWN.length, maxLength: STREWN.length }),
    tiles: fc.record({ x: tile, y: tile, z: tile, '~': tile }),
    cast: fc.record({ tom: member, una: member, red: member }),
    goal: fc.subarray([...GOALS], { minLength: 1 }),
    timeLimit: oneOf(3, 600),
  })
  .map(({ map, places, tiles, ...settings }) => {
    const cells = [...map.join('')];
    const free = [...cells.keys()].filter((cell) => '. '.includes(cells[cell]));
    [...STREWN].slice(0, free.length / 3).forEach((symbol, index) => {
      cells[free.splice(places[index] % free.length, 1)[0]] = symbol;
    });
    const ghosts = mapValues({ T: 'tom', U: 'una' }, (ghost) => ({ ghost }));
    const legend = { ...tiles, ...ghosts, E: { exit: true } };
    const rows = (): string[] => chunk(cells, map[0].length).map((row) => row.join(''));
    const read = () => readLevelObject({ version: 1, ...settings, legend, map: rows() });
    for (const { code, row, column } of read().problems) {
      if (code === 'unreachable-dot') cells[(row! - 1) * map[0].length + column! - 1] = ' ';
    }
    return read().level;
  })
  .filter((level) => level !== null);
