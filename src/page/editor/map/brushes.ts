import { sortBy } from 'lodash-es';
import { type Tile, TILES, WALL } from '../../../maze/tiles';
import type { Rows } from './drawing';
import { isTeleporter, nextTeleporter } from './teleporters';

/** One button of the palette: a tile or a family of tiles, with the symbol that it paints now. */
export interface Brush {
  readonly tiles: readonly Tile[];
  symbol: string;
}

/** The tiles of each button. Those on the digit keys come first, and the rest follow in the table's order. */
export function familiesOf(tiles: readonly Tile[]): Tile[][] {
  const families = new Map<string, Tile[]>();
  for (const tile of sortBy(tiles, ({ shortcut }) => Number(shortcut) || Infinity)) {
    const name = tile.family ?? tile.symbol;
    families.set(name, [...(families.get(name) ?? []), tile]);
  }
  return [...families.values()];
}

/** The choice of what to paint, made from the table of tiles. */
export class Brushes {
  readonly all: Brush[] = familiesOf(TILES).map((tiles) => ({ tiles, symbol: tiles[0].symbol }));
  picked = this.all[0];
  private rows: Rows = [WALL];

  get brush(): string {
    return this.picked.symbol;
  }

  pick(brush: Brush): void {
    if (brush === this.picked) return;
    this.picked = brush;
    this.loadTeleporter();
  }

  /** A family's key, pressed again, goes on to its next member. Returns false if no brush has the key. */
  pickByKey(key: string): boolean {
    const brush = this.all.find(({ tiles }) => tiles[0].shortcut === key);
    if (brush === this.picked) {
      const at = brush.tiles.findIndex(({ symbol }) => symbol === brush.symbol);
      brush.symbol = brush.tiles[(at + 1) % brush.tiles.length].symbol;
    } else if (brush) this.pick(brush);
    return brush !== undefined;
  }

  follow(rows: Rows): void {
    if (rows === this.rows) return;
    this.rows = rows;
    this.loadTeleporter();
  }

  /** Moves the teleporter brush on to the digit that the map needs next. */
  private loadTeleporter(): void {
    if (isTeleporter(this.brush)) this.picked.symbol = nextTeleporter(this.rows, this.brush);
  }
}
