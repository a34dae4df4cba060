// Lists everything in a maze whose picture can be replaced.
import { capitalize, omit, union, uniq, uniqBy } from 'lodash-es';
import { GHOST_ART, ghostPicture, tileArtNames } from '../../../engine/art';
import { castMember } from '../../../engine/ghost-roles';
import { artNames } from '../../../formats/schema/pictures';
import { tileFrom, tileTable } from '../../../maze/own-tiles';
import type { Picture } from '../../../maze/picture';
import type { Point } from '../../../maze/point';
import { DOT, ENERGIZER, FRUIT, PACMAN, type Tile, TWISTS, WALL } from '../../../maze/tiles';
import {
  areNamesakesUnlike,
  ghostCalled,
  ghostName,
  ghostsInPlay,
  type PlayingGhost,
} from '../cast/ghosts-in-play';
import { cached } from '../draft/cached';
import type { DrawnLevel } from '../draft/draft-level';
import { themedGhosts } from '../themes/themes';
import { type EmojiSet, emojiSetOf } from './emoji';
import { pictureAt, type Place } from './picture-edits';

export interface Slot {
  /** It stays the same while the picture changes: a name in `art`, or one that `slotId` gives. */
  readonly id: string;
  readonly name: string;
  readonly place: Place;
  /** The picture in its place, and the more general one that it shows without that. */
  readonly own?: Picture;
  readonly general?: Picture;
  /** What draws it while it has neither: a tile, a ghost, or classes. */
  readonly stock: Tile | PlayingGhost | string;
  readonly emoji: EmojiSet;
  /** A cell of the map on which it is seen. */
  readonly at?: Point;
  readonly isInUse: boolean;
  readonly hint?: string;
  /** This takes the hint's place while pixels are drawn. */
  readonly drawingHint?: string;
}

type Unfilled = Omit<Slot, 'own'>;

const TWIST_EMOJI: Readonly<Record<string, EmojiSet>> = {
  'one-way': 'arrow',
  teleporter: 'teleporter',
  'gate-key': 'key',
  gate: 'gate',
};

/** `entry` is a ghost's place among those that play, for one that differs from its namesakes. */
export const slotId = {
  tile: (symbol: string): string => `tile ${symbol}`,
  ghost: (id: string, entry?: number): string =>
    entry === undefined ? GHOST_ART + id : `entry ${entry}`,
};

/** `level` has all that it inherits. Whatever has a picture counts as in use, apart from a ghost that the maze lacks. */
export const slotsOf = cached((level: DrawnLevel): Slot[] => {
  const named = (
    id: string,
    name: string,
    stock: string,
    emoji: EmojiSet,
    symbol?: string,
  ): Unfilled => namedSlot(level, { id, name, stock, emoji }, symbol === undefined ? [] : [symbol]);
  const { all } = ghostsInPlay(level);
  const art = omit(level.art, 'ghost', ...themedGhosts(level));
  const keepers = uniq(all.filter((ghost) => ghostPicture(ghost, { art })).map(ghostName));
  const slots: Unfilled[] = [
    {
      ...named('pacman', 'The eater', 'pacman stopped', 'hero', PACMAN),
      isInUse: true,
      drawingHint: 'Draw the eater facing right.',
    },
    ...ghostSlots(level),
    ...tileSlots(level),
    { ...named('dot', 'Dot', 'dot', 'dot', DOT), isInUse: true },
    { ...named('energizer', 'Energizer', 'energizer', 'power', ENERGIZER), isInUse: true },
    { ...named('wall', 'Wall', 'wall', 'wall', WALL), isInUse: true },
    ...twistSlots(level),
    {
      ...named('ghost', 'Every ghost', 'ghost', 'foe'),
      at: all.at(0)?.at,
      isInUse: all.length > 0,
      hint:
        keepers.length > 0
          ? `This doesn't change a ghost that has its own picture: ${keepers.join(', ')}.`
          : 'A ghost that has a picture of its own keeps it.',
    },
    named('frightened', 'Frightened ghost', 'ghost frightened', 'scared'),
    named('recovering', 'Recovering ghost', 'ghost frightened recovering flashing', 'scared'),
    named('eaten', 'Eaten ghost', 'ghost eaten', 'eaten'),
    named('gate-open', 'Open gate', 'gate lock-a open', 'gate'),
    named('fruit', 'Every fruit', 'fruit cherries', 'fruit', FRUIT),
    // The names that are left are the kinds of fruit.
    ...artNames().map((kind) => ({
      ...named(kind, capitalize(kind.replaceAll('-', ' ')), `fruit ${kind}`, 'fruit'),
      general: level.art?.fruit,
    })),
  ];
  return uniqBy(slots, 'id').map((slot) => {
    const own = pictureAt(level, slot.place);
    const isPictured = own !== undefined && !slot.id.startsWith(GHOST_ART);
    return { ...slot, own, isInUse: slot.isInUse || isPictured };
  });
});

/** The slot of a name in `art`. It is in use if one of the symbols is painted. */
function namedSlot(
  level: DrawnLevel,
  slot: Pick<Slot, 'id' | 'name' | 'stock' | 'emoji'>,
  symbols: readonly string[],
): Unfilled {
  const at = firstCell(level, symbols);
  return { ...slot, place: ['art', slot.id], at, isInUse: at !== undefined };
}

function tileSlots(level: DrawnLevel): Unfilled[] {
  return Object.entries(level.legend ?? {})
    .filter(([, row]) => row.ghost === undefined)
    .map(([symbol, row]) => {
      const stock = tileFrom(symbol, row);
      const at = firstCell(level, [symbol]);
      const [id, emoji] = [slotId.tile(symbol), emojiSetOf(row)];
      return { id, name: stock.name, place: ['legend', symbol], stock, emoji, at, isInUse: true };
    });
}

/** Each kind of twist, and each of its members, such as the left arrow. */
function twistSlots(level: DrawnLevel): Unfilled[] {
  const table = tileTable(level.legend);
  const kindOf = (tile: Tile): string => tileArtNames(tile.className)[0];
  return TWISTS.flatMap((tile) => {
    const [kind, member] = tileArtNames(tile.className);
    const kin = TWISTS.filter((one) => kindOf(one) === kind && table.get(one.symbol) === one);
    const emoji = TWIST_EMOJI[kind] ?? 'ground';
    const stock = kin.find(({ className }) => className.endsWith('right')) ?? tile;
    const general = namedSlot(
      level,
      { id: kind, name: tile.family ?? tile.name, stock, emoji },
      kin.map(({ symbol }) => symbol),
    );
    if (!member) return [general];
    const own = namedSlot(level, { id: member, name: tile.name, stock: tile, emoji }, [
      tile.symbol,
    ]);
    return [general, { ...own, general: level.art?.[kind], isInUse: false }];
  });
}

function ghostSlots(level: DrawnLevel): Unfilled[] {
  const { all, listed } = ghostsInPlay(level);
  const pictured = Object.keys(level.art ?? {}).filter((name) => name.startsWith(GHOST_ART));
  const present = union(
    all.map(({ id }) => id),
    Object.keys(level.cast ?? {}),
  );
  const ids = union(
    present,
    pictured.map((name) => name.slice(GHOST_ART.length)),
  );
  const slotOf = (ghost: PlayingGhost, place: Place, entry?: number): Unfilled => ({
    id: slotId.ghost(ghost.id, entry),
    name: entry === undefined ? ghostName(ghost) : `${ghostName(ghost)} no. ${entry + 1}`,
    place,
    general: ghostPicture({ id: ghost.id, art: castMember(ghost.id, level)?.art }, level),
    stock: ghost,
    emoji: 'foe',
    at: ghost.at,
    isInUse: present.includes(ghost.id),
  });
  const entryOf = ({ index }: PlayingGhost): Place => [
    'ghosts',
    index % (level.ghosts?.length ?? 1),
  ];
  return ids.flatMap((id) => {
    const entries = listed.filter((ghost) => ghost.id === id);
    const isUnlike = areNamesakesUnlike(level, id);
    // Namesakes that differ only in how they move are drawn once, and each is offered among the rest.
    const lookAlike = entries.every(
      (ghost) => ghost.name === entries[0].name && !pictureAt(level, entryOf(ghost)),
    );
    const apart = (isUnlike ? entries : []).map((ghost) => ({
      ...slotOf(ghost, entryOf(ghost), ghost.index),
      isInUse: !lookAlike,
    }));
    const isPaintedToo = all.slice(listed.length).some((ghost) => ghost.id === id);
    if (isUnlike && !lookAlike && !isPaintedToo) return apart;
    const inList = isUnlike ? undefined : entries.map(entryOf).find((one) => pictureAt(level, one));
    return [slotOf(ghostCalled(level, id), inList ?? placeOfId(level, id)), ...apart];
  });
}

/** A ghost's picture goes into the cast if it is a member, unless `art` has it already. */
function placeOfId(level: DrawnLevel, id: string): Place {
  const member = castMember(id, level);
  const isInCast = member && (member.art ?? !level.art?.[GHOST_ART + id]);
  return isInCast ? ['cast', id] : ['art', GHOST_ART + id];
}

function firstCell({ map }: DrawnLevel, symbols: readonly string[]): Point | undefined {
  const rows: readonly string[] = map;
  const cells = symbols.flatMap((symbol) => {
    const y = rows.findIndex((row) => row.includes(symbol));
    return y < 0 ? [] : { x: rows[y].indexOf(symbol), y };
  });
  return cells.at(0);
}
