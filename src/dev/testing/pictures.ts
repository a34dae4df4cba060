// Random packs with a look and a story of their own, for property tests.
import fc from 'fast-check';
import { WALL_STYLES } from '../../engine/art';
import type { Pack } from '../../engine/pack';
import { MAX_COLORS, MAX_FRAMES, MAX_PICTURE_SIDE } from '../../formats/schema/limits';
import { artNames, PIXEL_KEYS } from '../../formats/schema/pictures';
import { NO_PIXEL, type Picture } from '../../maze/picture';
import { anyColor, anyText, some } from './stored-levels';

const EMOJI = ['🧀', '❤️', '❤', '👩🏽‍🚒', '🇳🇿', '#️⃣', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', '👨‍👩‍👧‍👦'];
/** These keys make rows that look like a maze, a comment, markup or the end of a list. */
const AWKWARD_KEYS = [...'#PGo-/*<>&,[]{}:`$1'];

const side = fc.integer({ min: 1, max: MAX_PICTURE_SIDE });

function anyPicture(keys: readonly string[]): fc.Arbitrary<Picture> {
  const rows = fc.tuple(side, side).chain(([width, height]) => {
    const unit = fc.constantFrom(NO_PIXEL, ...keys);
    const row = fc.string({ unit, minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  });
  const frame = fc.oneof(rows, fc.constantFrom(...EMOJI));
  return fc.oneof(frame, fc.array(frame, { minLength: 2, maxLength: MAX_FRAMES }));
}

/** The settings of a look, with a ghost and a tile to wear pictures. */
function anyLook(keys: readonly string[]) {
  const art = anyPicture(keys);
  const name = fc.constantFrom(...artNames(), 'ghost-red', 'ghost-__proto__');
  const id = fc.constantFrom('red', 'art', 'map', 'levels', '__proto__');
  const options = { maxKeys: 2, noNullPrototype: true };
  return {
    art: fc.dictionary(name, art, options),
    cast: fc.dictionary(id, some({ name: anyText, art }), options),
    legend: some({ x: some({ name: anyText, art }) }),
    walls: fc.constantFrom(...WALL_STYLES),
    colors: some({ wall: anyColor, background: anyColor }),
  };
}

/** A pack that passes the check, with pictures in any of the places where they may stand. */
export const anyPicturedPack = fc
  .uniqueArray(fc.oneof(fc.constantFrom(...AWKWARD_KEYS), fc.constantFrom(...PIXEL_KEYS)), {
    maxLength: MAX_COLORS,
  })
  .chain((keys) => {
    const palette = some(Object.fromEntries(keys.map((key) => [key, anyColor])), ...keys);
    const ghost = some({ id: fc.constant('pink'), art: anyPicture(keys) }, 'id');
    const level = some(
      {
        version: fc.constant(1),
        ...anyLook(keys),
        palette,
        ghosts: fc.array(fc.oneof(ghost, fc.constant('red')), { maxLength: 2 }),
        map: fc.constant(['#######', '#P...G#', '#######']),
      },
      'version',
      'map',
    );
    return some(
      {
        version: fc.constant(1),
        ...{ blurb: anyText, ending: anyText, interludes: fc.boolean() },
        ...anyLook(keys),
        palette,
        levels: fc.array(level, { minLength: 1, maxLength: 2 }),
      },
      'version',
      'palette',
      'levels',
    );
  }) as fc.Arbitrary<Pack>;
