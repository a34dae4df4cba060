// Changes to a draft's legend, cast, art and palette. An entry is changed where it is written: in the maze on show
// if that has one of its own, and otherwise in the pack.
import { isEmpty, isUndefined, mapKeys, omit, pickBy } from 'lodash-es';
import type { Inherited } from '../../../engine/level';
import { EMPTY } from '../../../maze/tiles';
import { ghostsInPlay } from '../cast/ghosts-in-play';
import { repaint, type Rows } from '../map/drawing';
import { type DraftLevel, hasBrokenText, playedLevel, withMap, withSettings } from './draft-level';
import { type DraftPack, packContents } from './draft-pack';

export type LegendAndCast = Pick<Inherited, 'legend' | 'cast'>;

export const TABLE_NAMES = ['legend', 'cast', 'palette', 'art'] as const;
export type Tables = Pick<Inherited, (typeof TABLE_NAMES)[number]>;

/** Entries to add or replace. One that is given as undefined is removed. */
export type Entries = {
  readonly [Part in keyof Tables]?: Readonly<
    Record<string, NonNullable<Tables[Part]>[string] | undefined>
  >;
};

/** Where an entry is written. In a lone level the two are the same. */
export type Home = 'pack' | 'maze';

type Table = Readonly<Record<string, unknown>>;

/** With the `home` of `maze`, every entry becomes the maze's own. */
export function withEntries(
  contents: DraftPack,
  index: number,
  entries: Entries,
  home?: Home,
): DraftPack {
  return TABLE_NAMES.reduce((changed, part) => {
    const { pack, levels } = changed;
    const all = Object.entries<unknown>(entries[part] ?? {});
    if (all.length === 0) return changed;
    const own = all.filter(([key]) => home === 'maze' || isOwnEntry(changed, index, part, key));
    const shared = all.filter((entry) => !own.includes(entry));
    const version = levels[index];
    const edited =
      own.length > 0
        ? withSettings(version, { [part]: patched(version.level[part], own) })
        : version;
    const settings = shared.length > 0 ? { ...pack, [part]: patched(pack?.[part], shared) } : pack;
    return rebuilt(settings, levels.with(index, edited));
  }, contents);
}

/** Whether an entry belongs to one maze alone. In a lone level they all do. */
export function isOwnEntry(
  { pack, levels }: DraftPack,
  index: number,
  part: keyof Tables,
  key: string,
): boolean {
  return !pack || Object.hasOwn(levels[index].level[part] ?? {}, key);
}

/** The mazes in which a symbol or an id means what it means in the maze at `index`. */
export function mazesSharing(
  contents: DraftPack,
  index: number,
  part: keyof LegendAndCast,
  key: string,
): DraftLevel[] {
  const isOwn = (at: number): boolean => isOwnEntry(contents, at, part, key);
  return contents.levels.filter((_, at) => (isOwn(index) ? at === index : !isOwn(at)));
}

/** Gives a tile another symbol, in the legend and in the maps. */
export function withSymbol(
  contents: DraftPack,
  index: number,
  from: string,
  to: string,
): DraftPack {
  return replaceTile(contents, index, from, to, (legend) =>
    mapKeys(legend, (_, symbol) => (symbol === from ? to : symbol)),
  );
}

/** Takes a tile out of the legend. Its cells become empty floor. */
export function withoutTile(contents: DraftPack, index: number, symbol: string): DraftPack {
  return replaceTile(contents, index, symbol, EMPTY, (legend) =>
    unlessEmpty(pickBy(legend, (_, key) => key !== symbol)),
  );
}

export function unlessEmpty<Values>(values: Values): Values | undefined {
  return isEmpty(values) ? undefined : values;
}

function replaceTile(
  contents: DraftPack,
  index: number,
  from: string,
  to: string,
  edit: (legend: Inherited['legend']) => Inherited['legend'],
): DraftPack {
  const { pack, levels } = contents;
  const isOwn = isOwnEntry(contents, index, 'legend', from);
  const sharing = mazesSharing(contents, index, 'legend', from);
  const row = playedLevel(levels[index]).legend?.[from] ?? {};
  const repainted = (version: DraftLevel): DraftLevel => {
    const { legend } = version.level;
    const map: Rows = version.level.map;
    // Text with a mistake can't be repainted, so its maze keeps the tile as one of its own.
    if (hasBrokenText(version)) {
      return withSettings(version, { legend: { ...legend, [from]: row } });
    }
    const isPainted = map.some((line) => line.includes(from));
    const drawn = isPainted ? withMap(version, repaint(map, new Map([[from, to]]))) : version;
    // A maze with no list and no ghost's cell would get the rule set's ghosts.
    const isEmptied = isPainted && to === EMPTY && row.ghost && !hasGhostCells(drawn);
    const listed = isEmptied ? withSettings(drawn, { ghosts: drawn.level.ghosts ?? [] }) : drawn;
    return isOwn ? withSettings(omit(listed, 'source'), { legend: edit(legend) }) : listed;
  };
  return rebuilt(
    isOwn ? pack : { ...pack, legend: edit(pack?.legend) },
    levels.map((version) => (sharing.includes(version) ? repainted(version) : version)),
  );
}

function hasGhostCells(version: DraftLevel): boolean {
  const { starts, castCells } = ghostsInPlay(playedLevel(version));
  return starts.length + castCells.length > 0;
}

function patched(table: Table = {}, entries: [string, unknown][]): Table | undefined {
  const all = new Map([...Object.entries(table), ...entries]);
  return unlessEmpty(Object.fromEntries([...all].filter(([, value]) => !isUndefined(value))));
}

export function rebuilt(pack: DraftPack['pack'], levels: readonly DraftLevel[]): DraftPack {
  return pack ? packContents(pack, levels) : { levels };
}
