import fc from 'fast-check';
import type { Level } from '../../engine/level';
import type { Pack } from '../../engine/pack';
import { PERSONALITIES } from '../../engine/personalities';
import { CORNERS } from '../../engine/rule-set';
import { QUIRKS } from '../../rules/mechanics/table';
import { RULE_SETS } from '../../rules/rule-sets';
import { playableMap } from './arbitraries';

export const AWKWARD_NAMES = [
  ...["*/ '", '<img src=x onerror=alert(1)>', '3 Rooms', 'class', 'Default', 'lists', 'Level', ''],
  ...['迷路', '👻', 'a\u2028b\u2029c\nd', '\\"\'', '`${x}`', '"a" \'b\'\\', '\ud800', '\0\x01$&'],
  ...['{"version":1,"name":"pink', "map: ['###']", 'é'.repeat(200), 'x y '.repeat(50)],
  ...[
    '</script>',
    '</grid-chomp>',
    '<!--',
    '&amp;',
    '</title>',
    'levels: [',
    '#map=1.',
    '迷'.repeat(50),
  ],
];

export const some = <T>(
  fields: { [Key in keyof T]: fc.Arbitrary<T[Key]> },
  ...required: (keyof T)[]
) => fc.record(fields, { requiredKeys: required, noNullPrototype: true });
export const anyColor = fc.constantFrom('#3355ff', '#F80', 'pink');
export const anyText = fc.oneof(fc.constantFrom(...AWKWARD_NAMES), fc.string({ unit: 'binary' }));

const ghost = some(
  {
    id: fc.constantFrom('red', 'pink', 'g'.repeat(32)),
    personality: fc.constantFrom(...Object.keys(PERSONALITIES)),
    corner: fc.constantFrom(...CORNERS),
    name: anyText,
    color: anyColor,
    lookAhead: fc.nat(20),
    speed: fc.double({ min: 0.1, max: 3, noNaN: true }),
  },
  'id',
);

/** A level that passes the check, with any of the settings that a file may hold. */
export const anyStoredLevel = some(
  {
    version: fc.constant(1),
    name: anyText,
    message: anyText,
    rules: fc.constantFrom(...RULE_SETS.map(({ id }) => id)),
    map: playableMap,
    energizerSeconds: fc.nat(3_600_000).map((milliseconds) => milliseconds / 1000),
    colors: some({ wall: anyColor, dot: anyColor, background: anyColor }),
    ghosts: fc.array(ghost, { maxLength: 4 }),
    behaviours: some({
      atWall: fc.constantFrom('stop', 'turn'),
      quirks: fc.subarray(Object.keys(QUIRKS)),
    }),
    noUp: fc.array(some({ x: fc.nat(2), y: fc.nat(2) }, 'x', 'y'), { maxLength: 3 }),
  },
  'version',
  'map',
) as fc.Arbitrary<Level>;

/** A pack that passes the check. */
export const anyStoredPack = some(
  {
    version: fc.constant(1),
    title: anyText,
    author: anyText,
    rules: fc.constantFrom(...RULE_SETS.map(({ id }) => id)),
    lives: fc.integer({ min: 1, max: 9 }),
    levels: fc.array(anyStoredLevel, { minLength: 1, maxLength: 3 }),
  },
  'version',
  'levels',
) as fc.Arbitrary<Pack>;
