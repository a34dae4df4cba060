// A picture is data, as a map is. This says what one may be, and src/play/art/ draws it.

/** One emoji, or rows of pixels. Each pixel is a key of the palette, or `NO_PIXEL`. */
export type Frame = string | readonly string[];

/** One frame, or a list of two to four that are shown in turn. */
export type Picture = Frame | readonly Frame[];

/** Colours by the characters that stand for them in rows of pixels. */
export type PixelColors = Readonly<Record<string, string>>;

export const NO_PIXEL = '.';
export const MAX_FRAMES = 4;
export const MAX_PICTURE_SIDE = 16;

/** The longest emoji, a kiss with two skin tones, has 15 UTF-16 code units. */
const MAX_EMOJI_LENGTH = 20;

/** A code that this browser doesn't know yet may be a newer emoji. A plain sign such as ★ is never one. */
const PICTOGRAPH = String.raw`(?:(?=[\p{Emoji}\p{Cn}])\p{Extended_Pictographic}|\p{Emoji_Modifier})`;
/** These patterns follow Unicode's grammar of emoji (UTS #51). A symbol may lack its variation selector. */
const EMOJI_PART = String.raw`${PICTOGRAPH}\uFE0F?(?:\p{Emoji_Modifier}|[\u{E0020}-\u{E007E}]+\u{E007F})?`;
const FLAG = String.raw`\p{Regional_Indicator}{2}`;
const KEYCAP = String.raw`[\d#*]\uFE0F?\u20E3`;
const ONE_EMOJI = new RegExp(
  String.raw`^(?:${FLAG}|${KEYCAP}|${EMOJI_PART}(?:\u200D${EMOJI_PART})*)$`,
  'u',
);

export function isEmoji(text: unknown): boolean {
  return typeof text === 'string' && text.length <= MAX_EMOJI_LENGTH && ONE_EMOJI.test(text);
}

/** Tells a list of frames from rows of pixels. No row is an emoji or a list. */
export function isFrameList(picture: unknown): picture is readonly Frame[] {
  return Array.isArray(picture) && picture.some((item) => Array.isArray(item) || isEmoji(item));
}

export function framesOf(picture: Picture): readonly Frame[] {
  return isFrameList(picture) ? picture : [picture];
}
