export const WALL = '#';
export const DOT = '.';
export const ENERGIZER = 'o';
export const EMPTY = ' ';
export const DOOR = '-';
export const PACMAN = 'P';
export const GHOST = 'G';
export const FRUIT = 'F';
export const TUNNEL = '=';

/** The kinds of character that tiles tell apart. `eyes` are a ghost that has been eaten. */
export const MOVERS = ['pacman', 'ghost', 'leaving-ghost', 'eyes'] as const;
export type Mover = (typeof MOVERS)[number];

/** What a map symbol means. */
export interface Tile {
  readonly symbol: string;
  /** A short label for people. */
  readonly name: string;
  /** The key that picks it in the editor, whose palette is in the order of these keys. */
  readonly shortcut: string;
  /** The CSS class that its cell wears, or ''. An edible tile's cell wears it until it is eaten. */
  readonly className: string;
  /** Who can't enter it. */
  readonly blocks?: readonly Mover[];
  /** Pacman must eat it to clear the level, and it scores as this. */
  readonly edible?: 'dot' | 'energizer';
  /** Ghosts cross it at the rule set's tunnel speed. */
  readonly slowsGhosts?: boolean;
  /** Who or what starts on it. */
  readonly start?: 'pacman' | 'ghost' | 'fruit';
}

// prettier-ignore
export const TILES: readonly Tile[] = [
  { symbol: WALL,      name: 'Wall',      shortcut: '1', className: 'wall',      blocks: MOVERS },
  { symbol: DOT,       name: 'Dot',       shortcut: '2', className: 'dot',       edible: 'dot' },
  { symbol: ENERGIZER, name: 'Energizer', shortcut: '3', className: 'energizer', edible: 'energizer' },
  { symbol: EMPTY,     name: 'Floor',     shortcut: '4', className: '' },
  { symbol: DOOR,      name: 'Door',      shortcut: '7', className: 'door',      blocks: ['pacman', 'ghost'] },
  { symbol: PACMAN,    name: 'Player',    shortcut: '5', className: '',          start: 'pacman' },
  { symbol: GHOST,     name: 'Ghost',     shortcut: '6', className: '',          start: 'ghost' },
  { symbol: FRUIT,     name: 'Fruit',     shortcut: '9', className: '',          start: 'fruit' },
  { symbol: TUNNEL,    name: 'Slow',      shortcut: '8', className: '',          slowsGhosts: true },
];

/** Every tile's symbol, in one string. */
export const SYMBOLS = TILES.map(({ symbol }) => symbol).join('');

/** What 0, 1, 2 and 3 stand for in a level whose map is rows of numbers. */
export const NUMBERED_SYMBOLS: readonly string[] = [EMPTY, DOT, WALL, ENERGIZER];

const BY_SYMBOL = new Map(TILES.map((tile) => [tile.symbol, tile]));

/** Throws if the symbol is not one of `SYMBOLS`. */
export function tileOf(symbol: string): Tile {
  const tile = BY_SYMBOL.get(symbol);
  if (!tile) throw new Error(`${JSON.stringify(symbol)} is not a map symbol.`);
  return tile;
}

export function isEdible(symbol: string): boolean {
  return BY_SYMBOL.get(symbol)?.edible !== undefined;
}
