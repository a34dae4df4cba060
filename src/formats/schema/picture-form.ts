// The form and the size of one picture. It becomes a style, so nothing else may pass.
import { isString, range } from 'lodash-es';
import * as v from 'valibot';
import { isEmoji, isFrameList, NO_PIXEL } from '../../maze/picture';
import { quote, type Schema } from '../checks';
import { MAX_FRAMES, MAX_PICTURE_SIDE } from './limits';

/** The characters that a palette may have as its keys. A `?` is what an old encoding leaves of an emoji. */
export const PIXEL_KEYS: readonly string[] = range(0x21, 0x7f)
  .map((code) => String.fromCharCode(code))
  .filter((key) => !`${NO_PIXEL}'"\\?`.includes(key));

/** `at` leads to the frame or the row, and `message` completes a sentence that starts with that path. */
interface Mistake {
  readonly at: readonly number[];
  readonly message: string;
}

const WANTED = 'must be one emoji, or a list of rows of pixels';
/** No hint looks further into a text than this. */
const MOST_EXAMINED = 400;
const INVISIBLE = /[\s\u200b\u2060]|\ufe0e|(?<=\ufe0f)\ufe0f/g;
const ANY_EMOJI = /\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u;
/** An emoji in the wrong encoding turns into question marks, or into letters such as ðŸ§€. */
const GARBLED = /^\?+$|\ufffd|^[ðâ][^ -~]/;
const SAVE_AGAIN =
  "An emoji turns into that when its file isn't saved as UTF-8. Type it again, and save as UTF-8.";

/** A picture gets one error, for its first mistake. `pixelProblems` checks its rows against each other and the palette. */
export const picture: Schema = v.pipe(
  v.unknown(),
  v.rawCheck(({ dataset: { value }, addIssue }) => {
    const mistake = pictureMistake(value);
    if (!mistake) return;
    const [first, ...rest] = mistake.at.map(
      (key) => ({ type: 'unknown', origin: 'value', input: value, key, value }) as const,
    );
    addIssue({ message: mistake.message, path: first && [first, ...rest] });
  }),
);

function pictureMistake(value: unknown): Mistake | undefined {
  if (!isFrameList(value)) return frameMistake(value);
  // One emoji among rows is a wrong row, and not a sign of frames.
  const isRows = value.every(isString) && value.filter(isEmoji).length < value.length / 2;
  if (isRows) return rowsMistake(value) ?? firstIn(value, emojiAsRow);
  if (value.length < 2) {
    return here('is a list of one frame. Remove its outer brackets, or add a second frame.');
  }
  if (value.length <= MAX_FRAMES) return firstIn(value, frameMistake);
  const [first] = value;
  const isCells = Array.isArray(first) && first.every((cell) => quote(cell).length <= 3);
  const fix = isCells
    ? 'If these are rows, write each as one text, such as "g.g".'
    : 'Remove some.';
  return here(`has ${value.length} frames, and the limit is ${MAX_FRAMES}. ${fix}`);
}

function frameMistake(frame: unknown): Mistake | undefined {
  if (Array.isArray(frame)) return rowsMistake(frame);
  if (isEmoji(frame)) return undefined;
  const hint = isString(frame) ? textHint(frame.slice(0, MOST_EXAMINED)) : '';
  return here(`${WANTED}, not ${quote(frame)}. ${hint}`.trim());
}

/** Says how to mend a text that stands where a picture should. */
function textHint(text: string): string {
  const visible = text.replace(INVISIBLE, '');
  if (isEmoji(visible)) {
    const whole = text.includes('\ufe0e') ? `${visible}\ufe0f` : visible;
    return `It has a space or an invisible character in it. Write "${isEmoji(whole) ? whole : visible}".`;
  }
  if (GARBLED.test(text)) return SAVE_AGAIN;
  if (/\S\s*\n\s*\S/.test(text)) return 'Put each row in its own quotes, as in ["g.g", ".g."].';
  if (ANY_EMOJI.test(text)) {
    return 'Keep only one emoji, or make frames of them, as in ["🐈", "🐱"].';
  }
  if (/^:[\w+-]+:$/.test(text)) return 'Paste the emoji itself, and not its name.';
  if (/^(?:data:|https?:|url\(|<svg)|\.(?:png|svg|gif|jpe?g|webp)$/i.test(text)) {
    return "A game can't hold an image file or an address.";
  }
  const isRow = /^[!-~]{1,16}$/.test(text) && /\.|(.)\1\1|^(.)\2$/.test(text);
  return isRow ? `If it is one row, put it in brackets: [${quote(text)}].` : '';
}

function rowsMistake(rows: readonly unknown[]): Mistake | undefined {
  if (rows.length === 0) return here(`${WANTED}, not an empty list.`);
  if (rows.length <= MAX_PICTURE_SIDE) return firstIn(rows, rowMistake);
  return here(`has ${rows.length} rows, and the limit is ${MAX_PICTURE_SIDE}. Remove some.`);
}

function rowMistake(row: unknown): Mistake | undefined {
  if (!isString(row) || row === '') {
    return here(`must be a row of pixels in quotes, such as "g.g", not ${quote(row)}.`);
  }
  if (row.length <= MAX_PICTURE_SIDE) return undefined;
  const start = row.slice(0, MOST_EXAMINED);
  const odd = [...start].find((pixel) => pixel !== NO_PIXEL && !PIXEL_KEYS.includes(pixel));
  if (odd) return here(impossiblePixel(odd, start));
  return here(`is ${row.length} pixels wide, and the limit is ${MAX_PICTURE_SIDE}.`);
}

function emojiAsRow(row: unknown): Mistake | undefined {
  return isString(row) && isEmoji(row) ? here(EMOJI_AS_PIXEL) : undefined;
}

const EMOJI_AS_PIXEL = `has an emoji as a pixel. A pixel is a key of "palette", or "${NO_PIXEL}" for none, and an emoji is a whole picture or frame by itself.`;

/** Says what is wrong with a character of a row that no palette may have as a key. */
export function impossiblePixel(pixel: string, row: string): string {
  if (row.includes('\n')) return 'has a line break. Put each row in its own quotes.';
  if (GARBLED.test(row)) return `is ${quote(row)}. ${SAVE_AGAIN}`;
  if (/[^ -~]/.test(pixel) && ANY_EMOJI.test(row)) return EMOJI_AS_PIXEL;
  if (/\s/.test(pixel)) {
    return `has a space. Write "${NO_PIXEL}" for no pixel, and put nothing between pixels.`;
  }
  if (pixel === '…') return 'has "…", which an editor has made of three dots. Write "..." again.';
  return `has ${quote(pixel)}, which can't be a pixel. Write "${NO_PIXEL}" for no pixel, or a key of "palette".`;
}

function firstIn(
  items: readonly unknown[],
  mistakeIn: (item: unknown) => Mistake | undefined,
): Mistake | undefined {
  for (const [index, item] of items.entries()) {
    const mistake = mistakeIn(item);
    if (mistake) return { ...mistake, at: [index, ...mistake.at] };
  }
  return undefined;
}

function here(message: string): Mistake {
  return { at: [], message };
}
