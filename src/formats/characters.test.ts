import fc from 'fast-check';
import * as v from 'valibot';
import { characterCount, firstCharacters } from './characters';
import { textOf } from './schema/values';

const FAMILY = '👨‍👩‍👧‍👦';

test('an emoji, or a letter with its accent, is counted and kept as one character', () => {
  const text = `e\u0301${FAMILY}🧀z`;
  expect(characterCount(text)).toBe(4);
  expect([2, 4].map((most) => firstCharacters(text, most))).toEqual([`e\u0301${FAMILY}`, text]);
});

test('what is cut to fit is what the reader takes', () => {
  const unit = fc.constantFrom('a', '🧀', FAMILY, '\u0301'.repeat(9));
  const property = fc.property(fc.string({ unit, maxLength: 8 }), (text) => {
    const kept = firstCharacters(text, 3);
    expect([text.startsWith(kept), v.is(textOf(3), kept)]).toEqual([true, true]);
    expect(v.is(textOf(3), text)).toBe(characterCount(text) <= 3 && text.length <= 36);
  });
  fc.assert(property);
});

test('a browser with no segmenter counts code points', () => {
  const { Segmenter } = Intl;
  Object.assign(Intl, { Segmenter: undefined });
  try {
    expect(firstCharacters('🧀🧀🧀', 2)).toBe('🧀🧀');
  } finally {
    Object.assign(Intl, { Segmenter });
  }
});
