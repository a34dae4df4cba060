// A level's `legend` gives it tiles of its own. This turns a legend's rows into rows of the tile table.
import { compact } from 'lodash-es';
import type { Picture } from './picture';
import { MOVERS, type Mover, type Tile, TILES } from './tiles';

export const EFFECTS = ['frighten', 'freeze', 'fast', 'hide', 'life', 'time'] as const;
export type Effect = (typeof EFFECTS)[number];
/** These effects act once, and only a tile with `take` may have one. */
export const INSTANT_EFFECTS: readonly Effect[] = ['life', 'time'];
/** An effect's `seconds`, unless its tile gives them. */
export const EFFECT_SECONDS = 5;

/** A trap whose whole pulse is shorter than this would flash three times a second. */
const RAPID_SECONDS = 0.35;

export const SIDES = ['pacman', 'ghosts', 'all'] as const;
export type Side = (typeof SIDES)[number];

/** One row of a legend. It may combine any of these, and docs/own-games.md has their limits. */
export interface OwnTile {
  readonly name?: string;
  /** Who can't enter it. `all` is a wall. Eyes pass the other two. */
  readonly blocks?: Side;
  /** Multiplies that one's speed on it. */
  readonly pacmanSpeed?: number;
  readonly ghostSpeed?: number;
  /** Pacman picks it up. A needed one counts as a dot does. */
  readonly take?: 'optional' | 'needed';
  /** What taking it scores. */
  readonly points?: number;
  /** Starts when Pacman takes it or, without `take`, each time that he steps on it. */
  readonly effect?: Effect;
  readonly seconds?: number;
  /** On it, Pacman loses a life, and a ghost is bitten. */
  readonly deadly?: Side;
  /** The seconds for which it is deadly, and then those for which it isn't. */
  readonly pulse?: readonly [on: number, off: number];
  /** It is a way out, for the goal `exit`. */
  readonly exit?: true;
  /** It is plain floor, on which the ghost with this id starts. */
  readonly ghost?: string;
  /** The file in audio/, without its extension, that plays when it acts. */
  readonly sound?: string;
  /** Without this, it has a stock picture for what it does. */
  readonly art?: Picture;
}

/** A legend: each tile by its symbol. */
export type OwnTiles = Readonly<Record<string, OwnTile>>;

/** Every tile that a map may use, by its symbol. */
export type TileTable = ReadonlyMap<string, Tile>;

const STOCK_TILES: TileTable = new Map(TILES.map((tile) => [tile.symbol, tile]));

const BLOCKED: Readonly<Record<Side, readonly Mover[]>> = {
  pacman: ['pacman'],
  ghosts: ['ghost', 'leaving-ghost'],
  all: MOVERS,
};

/** The stock tiles with a legend's. A row of the legend replaces a twist that has the same symbol. */
export function tileTable(legend?: OwnTiles): TileTable {
  if (!legend) return STOCK_TILES;
  const own = Object.entries(legend).map(
    ([symbol, row]) => [symbol, tileFrom(symbol, row)] as const,
  );
  return new Map([...STOCK_TILES, ...own]);
}

export function tileFrom(symbol: string, own: OwnTile): Tile {
  if (own.ghost !== undefined) return { symbol, name: own.ghost, className: '', own };
  return {
    symbol,
    name: own.name?.trim() || `Tile ${symbol}`,
    className: classesOf(symbol, own),
    blocks: own.blocks && BLOCKED[own.blocks],
    pacmanSpeed: own.pacmanSpeed,
    pickup: own.take !== undefined,
    sound: own.sound,
    own,
  };
}

/** Whether a tile is deadly to that side, at least some of the time. */
export function isDeadlyTo(side: 'pacman' | 'ghosts', { own }: Tile): boolean {
  return own?.deadly === side || own?.deadly === 'all';
}

export function alwaysKillsPacman(tile: Tile): boolean {
  return isDeadlyTo('pacman', tile) && !tile.own?.pulse;
}

/** The classes of the ground that is left when a tile's thing has been taken, or '' for bare floor. */
export function classesOnceTaken({ symbol, own = {} }: Tile): string {
  const ground = groundClasses(own);
  return ground.length > 0 ? ['own-tile', symbolClass(symbol), ...ground].join(' ') : '';
}

/** The classes that say what a tile does, from which the stylesheet picks its stock picture. */
function classesOf(symbol: string, own: OwnTile): string {
  const { take, effect } = own;
  const ground = groundClasses(own);
  const hasThing = take !== undefined || effect !== undefined;
  return compact([
    'own-tile',
    symbolClass(symbol),
    ...ground,
    take && `take-${take}`,
    effect && `effect-${effect}`,
    take && !effect && 'treasure',
    effect && !take && 'pad',
    hasThing && ground.length > 0 && 'on-ground',
    !hasThing && ground.length === 0 && 'plaque',
  ]).join(' ');
}

/** A class for one row alone. It has the symbol's character code, since few symbols may stand in a selector. */
export function symbolClass(symbol: string): string {
  return `tile-${symbol.charCodeAt(0)}`;
}

function groundClasses(own: OwnTile): string[] {
  const { blocks, pacmanSpeed = 1, ghostSpeed = 1, deadly, pulse, exit } = own;
  const period = pulse ? pulse[0] + pulse[1] : Infinity;
  return compact([
    blocks && `blocks-${blocks}`,
    pacmanSpeed !== 1 && (pacmanSpeed > 1 ? 'speeds-pacman' : 'slows-pacman'),
    ghostSpeed !== 1 && (ghostSpeed > 1 ? 'speeds-ghosts' : 'slows-ghosts'),
    deadly && `trap deadly-${deadly}`,
    period < RAPID_SECONDS && 'rapid',
    period < 2 * RAPID_SECONDS && 'brisk',
    exit && 'exit',
  ]);
}
