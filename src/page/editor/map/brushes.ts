import { sortBy } from 'lodash-es';
import { type Tile, TILES, WALL } from '../../../maze/tiles';
import { element } from '../../../play/dom';
import { radioChip } from './chip';
import type { Rows } from './drawing';
import { classesOf } from './picture';
import { isTeleporter, nextTeleporter } from './teleporters';

/** One button of the palette: a tile, or a family of them with the one that it paints now. */
interface Brush {
  readonly tiles: readonly Tile[];
  symbol: string;
  readonly art: HTMLElement;
  readonly radio: HTMLInputElement;
}

/** The tiles of each button: those on the digit keys in their order, and then the rest in the table's. */
export function familiesOf(tiles: readonly Tile[]): Tile[][] {
  const families = new Map<string, Tile[]>();
  for (const tile of sortBy(tiles, ({ shortcut }) => Number(shortcut) || Infinity)) {
    const name = tile.family ?? tile.symbol;
    families.set(name, [...(families.get(name) ?? []), tile]);
  }
  return [...families.values()];
}

/** The choice of what to paint, made from the table of tiles. A family's members show once it is picked. */
export class Brushes {
  private readonly buttons = fieldset('brushes', element('legend', '', 'Paint'));
  private readonly members = Object.assign(fieldset('variants'), { hidden: true });
  readonly parts = [this.buttons, this.members];
  private readonly brushes = familiesOf(TILES).map((tiles) => this.addBrush(tiles));
  private picked = this.brushes[0];
  private variants: HTMLInputElement[] = [];
  private rows: Rows = [WALL];

  constructor(private readonly onPick: () => void) {
    this.picked.radio.checked = true;
  }

  get brush(): string {
    return this.picked.symbol;
  }

  /** A family's key, pressed again, goes on to its next member. False if the key is no brush's. */
  pickByKey(key: string): boolean {
    const brush = this.brushes.find(({ tiles }) => tiles[0].shortcut === key);
    if (brush === this.picked) {
      const at = brush.tiles.findIndex(({ symbol }) => symbol === brush.symbol);
      this.load(brush.tiles[(at + 1) % brush.tiles.length].symbol);
    }
    brush?.radio.click();
    return brush !== undefined;
  }

  /** Moves the teleporter brush on to the digit that the map needs next. */
  follow(rows: Rows): void {
    if (rows === this.rows) return;
    this.rows = rows;
    if (isTeleporter(this.brush)) this.load(nextTeleporter(rows, this.brush));
  }

  private addBrush(tiles: readonly Tile[]): Brush {
    const [{ symbol, name, family = name, shortcut }] = tiles;
    const art = artOf(symbol);
    const label = [element('span', 'swatch', art), element('span', 'name', family)];
    const { root, radio } = radioChip('brushes', label, () => this.pick(brush), shortcut);
    const brush = { tiles, symbol, art, radio };
    this.buttons.append(root);
    return brush;
  }

  private pick(brush: Brush): void {
    this.onPick();
    if (brush === this.picked) return;
    this.picked = brush;
    const { tiles, symbol } = brush;
    const chips = tiles.map((tile) => {
      const label = [
        element('span', 'swatch', artOf(tile.symbol)),
        element('span', 'unseen', tile.name),
      ];
      const chip = radioChip('variants', label, () => {
        this.load(tile.symbol);
        this.onPick();
      });
      chip.root.title = tile.name;
      return chip;
    });
    this.variants = chips.map(({ radio }) => radio);
    const legend = element('legend', 'unseen', tiles[0].family ?? '');
    this.members.replaceChildren(legend, ...chips.map(({ root }) => root));
    this.members.hidden = tiles.length < 2;
    this.load(isTeleporter(symbol) ? nextTeleporter(this.rows, symbol) : symbol);
  }

  /** Has the picked button paint one of its tiles. */
  private load(symbol: string): void {
    const { picked } = this;
    picked.symbol = symbol;
    picked.art.className = classesOf(symbol);
    this.variants.forEach((radio, at) => (radio.checked = picked.tiles[at].symbol === symbol));
  }
}

function artOf(symbol: string): HTMLElement {
  return element('span', classesOf(symbol));
}

function fieldset(id: string, ...children: Node[]): HTMLElement {
  return Object.assign(element('fieldset', '', ...children), { id });
}
