import { difference, isEqual, without } from 'lodash-es';
import type { Game } from '../../engine/game';
import type { Mark } from '../../engine/mechanic';

const UNMARKED: Mark = { cells: [], className: '' };

/** The marks of all of a level's mechanics. */
export function marksOf(game: Game): Mark[] {
  return game.stage.mechanics.flatMap((mechanic) => mechanic.marks?.(game) ?? []);
}

/** Remembers which marks each cell wears, so that the board need only touch those that change. */
export class CellMarks {
  private marks: readonly Mark[] = [];
  /** The marks on each cell, by their places in the list. Several may have the same class. */
  private readonly placesByCell = new Map<number, number[]>();

  /** The classes that a cell wears, each after a space. */
  on(cell: number): string {
    const places = this.placesByCell.get(cell);
    return places?.map((place) => ` ${this.marks[place].className}`).join('') ?? '';
  }

  /** Takes over the marks, and returns the cells that have gained or lost one. */
  sync(marks: readonly Mark[]): Set<number> {
    const changed = new Set<number>();
    for (let place = 0; place < Math.max(marks.length, this.marks.length); place++) {
      const [was, now] = [this.marks[place] ?? UNMARKED, marks[place] ?? UNMARKED];
      const isSameClass = was.className === now.className;
      if (isSameClass && isEqual(was.cells, now.cells)) continue;
      for (const cell of isSameClass ? difference(was.cells, now.cells) : was.cells) {
        this.placesByCell.set(cell, without(this.placesByCell.get(cell), place));
        changed.add(cell);
      }
      for (const cell of isSameClass ? difference(now.cells, was.cells) : now.cells) {
        this.placesByCell.set(cell, [...(this.placesByCell.get(cell) ?? []), place]);
        changed.add(cell);
      }
    }
    this.marks = marks;
    return changed;
  }
}
