import { isEqual, sortBy } from 'lodash-es';
import { type OwnTiles, tileTable } from '../../../maze/own-tiles';
import { type Tile, WALL } from '../../../maze/tiles';
import type { Rows } from './drawing';
import { isTeleporter, nextTeleporter } from './teleporters';

/** The key that goes round the brushes of a legend. */
export const OWN_KEY = '0';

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

/** The choice of what to paint, made from the stock tiles and the legend of the maze on show. */
export class Brushes {
  all = brushesOf(undefined, []);
  picked = this.all[0];
  private rows: Rows = [WALL];
  private legend?: OwnTiles;

  get brush(): string {
    return this.picked.symbol;
  }

  pick(brush: Brush): void {
    if (brush === this.picked) return;
    this.picked = brush;
    this.loadTeleporter();
  }

  /** Picks the brush that paints a symbol. */
  pickSymbol(symbol: string): void {
    const brush = this.all.find(({ tiles }) => tiles.some((tile) => tile.symbol === symbol));
    if (brush) this.picked = Object.assign(brush, { symbol });
  }

  /** A family's key, pressed again, goes on to its next member. Returns false if no brush has the key. */
  pickByKey(key: string): boolean {
    const own = this.all.filter(isOwn);
    const brush =
      key === OWN_KEY
        ? own.at((own.indexOf(this.picked) + 1) % own.length)
        : this.all.find(({ tiles }) => tiles[0].shortcut === key);
    if (brush === this.picked) {
      const at = brush.tiles.findIndex(({ symbol }) => symbol === brush.symbol);
      brush.symbol = brush.tiles[(at + 1) % brush.tiles.length].symbol;
    } else if (brush) this.pick(brush);
    return brush !== undefined;
  }

  follow(rows: Rows, legend?: OwnTiles): void {
    if (!isEqual(legend, this.legend)) this.takeLegend(legend);
    if (rows === this.rows) return;
    this.rows = rows;
    this.loadTeleporter();
  }

  /** The same tile stays picked, even if its symbol has changed. If it is gone, the first brush is picked. */
  private takeLegend(legend: OwnTiles = {}): void {
    const { brush, legend: before = {} } = this;
    const renamed = Object.keys(legend).find(
      (symbol) => !before[symbol] && isEqual(legend[symbol], before[brush]),
    );
    this.legend = Object.keys(legend).length > 0 ? legend : undefined;
    this.all = brushesOf(legend, this.all);
    this.picked = this.all[0];
    this.pickSymbol(legend[brush] ? brush : (renamed ?? brush));
  }

  /** Moves the teleporter brush on to the digit that the map needs next. */
  private loadTeleporter(): void {
    const { rows, brush, legend } = this;
    if (isTeleporter(brush, legend)) this.picked.symbol = nextTeleporter(rows, brush, legend);
  }
}

export function isOwn({ tiles }: Brush): boolean {
  return tiles[0].own !== undefined;
}

/** The legend's brushes come last, in its order. Each family keeps the member that it had among the `old` brushes. */
function brushesOf(legend: OwnTiles | undefined, old: readonly Brush[]): Brush[] {
  const symbols = Object.keys(legend ?? {});
  const tiles = sortBy([...tileTable(legend).values()], ({ symbol }) => symbols.indexOf(symbol));
  return familiesOf(tiles).map((family) => {
    const kept = family.find((tile) => old.some(({ symbol }) => symbol === tile.symbol));
    return { tiles: family, symbol: (kept ?? family[0]).symbol };
  });
}
