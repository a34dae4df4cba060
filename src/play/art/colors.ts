import { rgbOf } from '../../engine/palette';
import type { Rgba } from './png';

/** A hex colour or a bare word. Neither can name an address, or end the declaration that holds it. */
const PLAIN_COLOR = /^(#[\da-f]{3,8}|[a-z]{1,30})$/i;

/** A colour that may go into a style, whether or not a reader has checked it. */
export function safeColor(color: unknown): string | undefined {
  return typeof color === 'string' && PLAIN_COLOR.test(color) ? color : undefined;
}

/** The parts of a hex colour or a colour's name, opacity included. */
export function rgbaOf(color: string): Rgba {
  const [, short, long = 'ff'] = /^#(?:\w{3}(\w)|\w{6}(\w\w))$/.exec(color) ?? [];
  return [...rgbOf(color), parseInt(short ? short + short : long, 16)];
}
