import { type Direction, DIRECTION_NAMES, DIRECTIONS } from './direction';
import type { OwnTile } from './own-tiles';

export const WALL = '#';
export const DOT = '.';
export const ENERGIZER = 'o';
export const EMPTY = ' ';
export const DOOR = '-';
export const PACMAN = 'P';
export const GHOST = 'G';
export const FRUIT = 'F';
export const TUNNEL = '=';

/**
 * The kinds of character that tiles tell apart. `eyes` are a ghost that has been eaten. The
 * `surveyor` never plays: it measures the floor and the house, so only walls and doors stop it.
 */
export const MOVERS = ['pacman', 'ghost', 'leaving-ghost', 'eyes', 'surveyor'] as const;
export type Mover = (typeof MOVERS)[number];

/** A set of locks, as bits. A lock is a letter: its keys, and the gates that they open. */
export type Locks = number;
export const LOCKS: readonly Locks[] = [1, 2, 4];
export const ALL_LOCKS: Locks = 7;

/** What a map symbol means. */
export interface Tile {
  readonly symbol: string;
  /** A short label for people. */
  readonly name: string;
  /** The key that picks it in the editor. */
  readonly shortcut?: string;
  /** The tiles of a family share one button in the editor's palette, which has this label. */
  readonly family?: string;
  /** The CSS classes that its cell wears, or ''. A dot or a pickup wears them until it is taken. */
  readonly className: string;
  /** Who can't enter it. */
  readonly blocks?: readonly Mover[];
  /** Pacman must eat it to clear the level, and it scores as this. */
  readonly edible?: 'dot' | 'energizer';
  /** Ghosts cross it at the rule set's tunnel speed. */
  readonly slowsGhosts?: boolean;
  /** Multiplies Pacman's speed on it. */
  readonly pacmanSpeed?: number;
  /** Whoever reaches its centre is carried to the other cell with the same symbol. */
  readonly teleports?: boolean;
  /** Nobody enters it, leaves it or turns on it against this direction. */
  readonly arrow?: Direction;
  /** Pacman picks it up, but needn't. What that does is up to a mechanic's `onTake`. */
  readonly pickup?: boolean;
  /** The lock that this key belongs to. Taking a lock's last key opens its gates. */
  readonly key?: Locks;
  /** The tile is a wall until this lock is open. */
  readonly gate?: Locks;
  /** The file in audio/, without its extension, that plays when Pacman steps on it. */
  readonly sound?: string;
  /** Who or what starts on it. */
  readonly start?: 'pacman' | 'ghost' | 'fruit';
  /** The row of a level's legend that it was made from. A stock tile has none. */
  readonly own?: OwnTile;
}

/** The basic tiles. Other games' mazes are translated into these alone. */
// prettier-ignore
const BASICS: readonly Tile[] = [
  { symbol: WALL,      name: 'Wall',      shortcut: '1', className: 'wall',      blocks: MOVERS },
  { symbol: DOT,       name: 'Dot',       shortcut: '2', className: 'dot',       edible: 'dot' },
  { symbol: ENERGIZER, name: 'Energizer', shortcut: '3', className: 'energizer', edible: 'energizer' },
  { symbol: EMPTY,     name: 'Floor',     shortcut: '4', className: '' },
  { symbol: DOOR,      name: 'Door',      shortcut: '7', className: 'door',      blocks: ['pacman', 'ghost', 'surveyor'] },
  { symbol: PACMAN,    name: 'Player',    shortcut: '5', className: '',          start: 'pacman' },
  { symbol: GHOST,     name: 'Ghost',     shortcut: '6', className: '',          start: 'ghost' },
  { symbol: FRUIT,     name: 'Fruit',     shortcut: '9', className: '',          start: 'fruit' },
  { symbol: TUNNEL,    name: 'Slow',      shortcut: '8', className: '',          slowsGhosts: true },
];

/** The tiles that change how a maze plays. Nobody and nothing is ever placed on one. */
// prettier-ignore
export const TWISTS: readonly Tile[] = [
  { symbol: '~', name: 'Mud', shortcut: 'M', className: 'mud', pacmanSpeed: 0.5, sound: 'mud' },
  ...DIRECTIONS.map(oneWay),
  ...[...'123456789'].map(teleporter),
  ...[...'abc'].flatMap(keyAndGate),
];

export const TILES: readonly Tile[] = [...BASICS, ...TWISTS];

/** Every tile's symbol, in one string. */
export const SYMBOLS = TILES.map(({ symbol }) => symbol).join('');
export const BASIC_SYMBOLS = SYMBOLS.slice(0, BASICS.length);

/** What 0, 1, 2 and 3 stand for in a level whose map is rows of numbers. */
export const NUMBERED_SYMBOLS: readonly string[] = [EMPTY, DOT, WALL, ENERGIZER];

const BY_SYMBOL = new Map(TILES.map((tile) => [tile.symbol, tile]));

/** A stock tile. A map's own `tiles` know its legend too. Throws if the symbol is not one of `SYMBOLS`. */
export function tileOf(symbol: string): Tile {
  const tile = BY_SYMBOL.get(symbol);
  if (!tile) throw new Error(`${JSON.stringify(symbol)} is not a map symbol.`);
  return tile;
}

export function isEdible(symbol: string): boolean {
  return BY_SYMBOL.get(symbol)?.edible !== undefined;
}

export function isTwist(symbol: string): boolean {
  return !BASIC_SYMBOLS.includes(symbol) && BY_SYMBOL.has(symbol);
}

/** Whether a tile is a basic one, or a ghost's start. Nobody and nothing is placed on any other. */
export function isPlain({ symbol, own }: Tile): boolean {
  return BASIC_SYMBOLS.includes(symbol) || own?.ghost !== undefined;
}

/** Whether the goal `dots` asks for it: it is a dot, an energizer or a needed thing. */
export function isRequired({ edible, own }: Tile): boolean {
  return edible !== undefined || own?.take === 'needed';
}

export function isWall({ symbol, own }: Tile): boolean {
  return symbol === WALL || own?.blocks === 'all';
}

function oneWay(arrow: Direction): Tile {
  const way = DIRECTION_NAMES[arrow];
  const className = `one-way points-${way}`;
  const palette = { family: 'One-way', shortcut: 'O' };
  return {
    symbol: '^<v>'[arrow],
    name: `One-way ${way}`,
    ...palette,
    className,
    arrow,
    sound: 'one-way',
  };
}

function teleporter(digit: string): Tile {
  const className = `teleporter pair-${digit}`;
  const palette = { family: 'Teleport', shortcut: 'P' };
  return { symbol: digit, name: `Teleporter ${digit}`, ...palette, className, teleports: true };
}

/** A key's class is `gate-key`, because `key` is the class of a fruit. */
function keyAndGate(letter: string, index: number): Tile[] {
  const [capital, lock] = [letter.toUpperCase(), LOCKS[index]];
  // prettier-ignore
  return [
    { symbol: letter,  name: `Key ${capital}`,  family: 'Key',  shortcut: 'Y', className: `gate-key lock-${letter}`, key: lock, pickup: true },
    { symbol: capital, name: `Gate ${capital}`, family: 'Gate', shortcut: 'G', className: `gate lock-${letter}`,     gate: lock },
  ];
}
