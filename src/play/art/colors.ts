/** A hex colour or a bare word. Neither can name an address, or end the declaration that holds it. */
const PLAIN_COLOR = /^(#[\da-f]{3,8}|[a-z]{1,30})$/i;

/** A colour that may go into a style, whether or not a reader has checked it. */
export function safeColor(color: unknown): string | undefined {
  return typeof color === 'string' && PLAIN_COLOR.test(color) ? color : undefined;
}
