import { range } from 'lodash-es';
import { framesOf, isEmoji } from './picture';

/** Unicode's own list of emoji, as Node knows it. */
const LISTED = new RegExp('^\\p{RGI_Emoji}$', 'v');
const BASES = range(0x20000)
  .map((code) => String.fromCodePoint(code))
  .filter((one) => /\p{Emoji}/u.test(one));
const TONES = BASES.filter((one) => /\p{Emoji_Modifier}/u.test(one));
const LETTERS = BASES.filter((one) => /\p{Regional_Indicator}/u.test(one));

test("each single emoji, skin tone, flag, keycap and joined pair in Unicode's list is an emoji", () => {
  const endings = ['', '\ufe0f', '\ufe0f\u20e3', ...TONES];
  const singles = BASES.flatMap((base) => endings.map((ending) => base + ending));
  const flags = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const joined = ['🧑', '👩🏽', '🐻', '❤️', '🏳️', '😶'].flatMap((first) =>
    BASES.flatMap((base) => [`${first}\u200d${base}`, `${first}\u200d${base}\ufe0f`]),
  );
  const listed = [...singles, ...flags, ...joined].filter((text) => LISTED.test(text));
  expect(listed.length).toBeGreaterThan(2000);
  expect(listed.filter((text) => !isEmoji(text))).toEqual([]);
});

test.each(['👩🏻‍❤️‍💋‍👨🏿', '👨‍👩‍👧‍👦', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', '🫱🏻‍🫲🏿', '🚶🏽‍♀️‍➡️', '❤', '🧀\ufe0f', '#\u20e3', '\u{1faff}'])(
  '%s is an emoji: a long one, one typed with or without its selector, or one yet to come',
  (text) => expect(isEmoji(text)).toBe(true),
);

test.each([
  '',
  '1',
  '#',
  'a',
  '★',
  '♔',
  '🇳',
  '🇳🇿🇳🇿',
  '🐈🐈',
  '🐈\n',
  '🐈\u200d',
  '🐈"',
  '\ud83d',
  '🐈\u202e',
])('%j is no emoji', (text) => expect(isEmoji(text)).toBe(false));

test('a list is frames if it has an emoji or a list in it, and otherwise rows', () => {
  expect(framesOf('🐈')).toEqual(['🐈']);
  expect(framesOf(['g', 'g'])).toEqual([['g', 'g']]);
  expect(framesOf(['🐈', ['g']])).toEqual(['🐈', ['g']]);
});
