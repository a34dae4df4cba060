// A sprite is a picture that is ready for CSS. This file has the parts from which its rules are written.
import { framesOf, type Picture, type PixelColors } from '../../maze/picture';
import { type Beat, whileShowing } from './frames';
import { imageOf, sideOf } from './image';

export interface Image {
  /** A CSS `url()`. */
  readonly url: string;
  /** Pixel art is never blurred, or moved by less than a pixel. */
  readonly isPixelArt: boolean;
  /** How many pixels wide it is, if it should be sized so that they all come out equal. */
  readonly side?: number;
}

export interface Sprite {
  readonly frames: readonly Image[];
  /** A selector for the root of a pack's game. A fork's sprite has none, and shows everywhere. */
  readonly root?: string;
}

/** A picture's width in cells, and how far that may give way so that its pixels are all equal. */
export type Size = readonly [least: number, usual: number, most: number];

/** Where a sprite is painted. Each place has one class outside `:where`, so that order alone decides. */
export interface Place {
  readonly subject: string;
  readonly where?: string;
  readonly pseudo?: '::before' | '::after';
}

/** The attribute that marks the root of a game's pictures. */
export const ROOT_ATTRIBUTE = 'data-art';

/** The browser works out a layer's style even if it has no content, so the costly parts are cleared. */
export const UNDRAWN = ['content:none', 'background:none', 'mask:none'];

/** An older browser can't round a length, and shows each picture at its usual size. */
const CAN_ROUND = globalThis.CSS?.supports?.('width', 'round(1px,1px)') ?? true;

/** Takes away the colour that the stock art has behind its image. */
export const CLEAR = 'background-color:#0000';

/** The value of `--screen-pixel`. Layout rounds down, so a tiny amount is added in case a multiple falls just short. */
export function screenPixel(): string {
  return `${1.00001 / devicePixelRatio}px`;
}

export function spriteOf(picture: Picture, palette: PixelColors | undefined, root: string): Sprite {
  const frames = framesOf(picture).map((frame) => {
    const side = sideOf(frame);
    return { url: imageOf(frame, palette), isPixelArt: side !== undefined, side };
  });
  return { frames, root };
}

/** High contrast keeps the art that was drawn for it, and a root inside another keeps its own. */
export function selectorOf(
  { root }: Sprite,
  { subject, where = '', pseudo }: Place,
  state = '',
): string {
  const others = root ? `.high-contrast *,${root} [${ROOT_ATTRIBUTE}] *` : '.high-contrast *';
  const within = root ? `${root}${state && `:where(${state})`} ` : '';
  return `${within}${subject}:where(${where}:not(${others}))${pseudo ?? ''}`;
}

/** Each declaration is `!important`, so that it wins over the stock art in any stylesheet. */
export function rule(sprite: Sprite, place: Place, ...declarations: string[]): string {
  return block(selectorOf(sprite, place), declarations);
}

/** The rules that show each frame in its turn. Whatever matches `resting` stays on the first. */
export function frameRules(
  sprite: Sprite,
  place: Place,
  paint: (image: Image) => string[],
  { beat = 'scenery', resting }: { beat?: Beat; resting?: string } = {},
): string {
  const [first, ...others] = sprite.frames;
  const moving = resting ? { ...place, where: `${place.where ?? ''}:not(${resting})` } : place;
  const later = others.map((image, index) => {
    const state = whileShowing(beat, index + 1, sprite.frames.length);
    return block(selectorOf(sprite, moving, state), paint(image));
  });
  return rule(sprite, place, ...paint(first)) + later.join('');
}

/** Paints an image in the middle of a box. `size` is a CSS `background-size`. */
export function background({ url, isPixelArt }: Image, size: string): string[] {
  return [
    `background-image:${url}`,
    `background-size:${size}`,
    'background-position:center',
    'background-repeat:no-repeat',
    `image-rendering:${isPixelArt ? 'pixelated' : 'auto'}`,
  ];
}

/**
 * A CSS length for an image's width. For pixel art it is the nearest width at which each pixel is a
 * whole number of the screen's. Where no such width is in range, it is the usual one.
 */
export function widthOf({ side }: Image, size: Size, cell = 'var(--cell)'): string {
  const [least, usual, most] = size.map((cells) => `${cell}*${cells}`);
  if (side === undefined || !CAN_ROUND) return `calc(${usual})`;
  const step = `var(--screen-pixel,1px)*${side}`;
  const even = `clamp(round(up,${least},${step}),round(${usual},${step}),round(down,${most},${step}))`;
  return `clamp(${even} - max(0px,${even} - ${most})*9999,${usual},${even})`;
}

function block(selector: string, declarations: readonly string[]): string {
  return `${selector}{${declarations.map((one) => `${one}!important`).join(';')}}`;
}
