// What is painted is what plays. A level that is opened or typed may have more ghosts than `G` cells, or
// fewer. From the first ghost that is painted or erased, its list has exactly one ghost for each `G`.
import { isEqual, remove } from 'lodash-es';
import type { LevelGhost } from '../../../engine/level';
import { MAX_GHOSTS } from '../../../maze/limits';
import type { Point } from '../../../maze/point';
import { rulesFor } from '../../../rules/rule-sets';
import {
  type DraftLevel,
  type DrawnLevel,
  type Move,
  playedLevel,
  withMap,
  withSettings,
} from '../draft/draft-level';
import type { Rows } from '../map/drawing';
import { addGhost, ghostsOf, movedInList } from './ghost-list';
import { ghostsInPlay } from './ghosts-in-play';

/** An entry of a level's list, with the place that it had there and the cell that it had. */
export interface ListedGhost {
  readonly ghost: LevelGhost;
  readonly index: number;
  readonly at?: Point;
}

/** Replaces a level's map with one that a tool has drawn. Each ghost stays with its cell. */
export function withDrawing(version: DraftLevel, map: Rows, move?: Move): DraftLevel {
  const drawn = withMap(version, map, move);
  const [before, after] = [version, drawn].map((one) => ghostsInPlay(playedLevel(one)));
  const isRecounted =
    before.starts.length !== after.starts.length ||
    before.castCells.length !== after.castCells.length;
  const haveMoved = !isEqual(
    before.starts.map((cell) => move?.(cell) ?? cell),
    after.starts,
  );
  if (!isRecounted && !(haveMoved && before.areAsPainted)) return drawn;
  return withListFor(drawn, playedLevel(version), move);
}

/** Leaves a level exactly the ghosts that are painted on it. */
export function withPaintedGhosts(version: DraftLevel): DraftLevel {
  return withListFor(version, playedLevel(version));
}

/** Writes a list with a ghost for each `G`. An erased ghost waits, and the next `G` brings it back. */
function withListFor(version: DraftLevel, old: DrawnLevel, move?: Move): DraftLevel {
  const level = playedLevel(version);
  const { starts, castCells } = ghostsInPlay(level);
  const entries = ghostsOf(old);
  const had = ghostsInPlay(old);
  const waiting: ListedGhost[] = [
    ...had.listed.slice(0, MAX_GHOSTS).map(({ index }) => {
      const at = had.starts.at(index);
      const place = index % entries.length;
      return { ghost: entries[place], index: place, at: at && (move?.(at) ?? at) };
    }),
    ...(version.erasedGhosts ?? []),
  ];
  const take = (wanted?: ListedGhost): ListedGhost | undefined =>
    remove(waiting, (one) => one === wanted).at(0);
  // Ghosts keep their own cells first. The cells that are left go to those that wait, and then to new ones.
  const placed = starts
    .slice(0, MAX_GHOSTS)
    .map((cell) => take(waiting.find(({ at }) => isEqual(at, cell))))
    .map((found) => found ?? take(waiting[0]));
  let known = placed.flatMap((found) => found?.ghost ?? []);
  const list = placed.map((found, to) => {
    if (found) return movedInList(level, found.ghost, found.index, to);
    known = addGhost({ ...level, ghosts: known });
    return movedInList(level, known[known.length - 1], known.length - 1, to);
  });
  const usual = rulesFor(level).ghosts.map(({ id }) => ({ id }));
  const isImplied = list.length === 0 ? castCells.length > 0 : isEqual(list, usual);
  const listed = withSettings(version, { ghosts: isImplied ? undefined : list });
  return { ...listed, erasedGhosts: waiting.slice(0, MAX_GHOSTS) };
}
