/** Each letter has five rows. No two cells touch only at a corner, so each stroke is one wall. */
const GLYPHS: Readonly<Record<string, string>> = {
  A: '###|# #|###|# #|# #',
  B: '### |# # |####|#  #|####',
  C: '###|#  |#  |#  |###',
  D: '####| # #| # #| # #|####',
  E: '###|#  |## |#  |###',
  F: '###|#  |## |#  |#  ',
  G: '####|#   |# ##|#  #|####',
  H: '# #|# #|###|# #|# #',
  I: '###| # | # | # |###',
  J: '  #|  #|  #|# #|###',
  K: '# ##|# # |### |# # |# ##',
  L: '#  |#  |#  |#  |###',
  M: '#####|# # #|# # #|#   #|#   #',
  N: '### #|# # #|# # #|# # #|# ###',
  O: '###|# #|# #|# #|###',
  P: '###|# #|###|#  |#  ',
  Q: '### |# # |# # |# # |####',
  R: '####|#  #|####|# # |# ##',
  S: '###|#  |###|  #|###',
  T: '###| # | # | # | # ',
  U: '# #|# #|# #|# #|###',
  V: '#   #|#   #|## ##| # # | ### ',
  W: '#   #|#   #|# # #|# # #|#####',
  X: '## ##| # # | ### | # # |## ##',
  Y: '# #|# #|###| # | # ',
  Z: '####|  ##| ## |##  |####',
  0: '####|#  #|#  #|#  #|####',
  1: '## | # | # | # |###',
  2: '###|  #|###|#  |###',
  3: '###|  #| ##|  #|###',
  4: '# #|# #|###|  #|  #',
  5: '####|#   |### |  # |### ',
  6: '###|#  |###|# #|###',
  7: '###|  #|  #|  #|  #',
  8: '###|# #|###|# #|###',
  9: '###|# #|###|  #|###',
  ' ': ' | | | | ',
  '.': ' | | | |#',
  ',': ' | | |#|#',
  ':': ' |#| |#| ',
  ';': ' |#| |#|#',
  '!': '#|#|#| |#',
  '?': '###|  #| ##|   | # ',
  "'": '#|#| | | ',
  '"': '# #|# #|   |   |   ',
  '-': '  |  |##|  |  ',
  _: '   |   |   |   |###',
  '+': '   | # |###| # |   ',
  '=': '   |###|   |###|   ',
  '&': '### |# # |####|# # |####',
  '#': ' # # |#####| # # |#####| # # ',
  '/': '  #| ##| # |## |#  ',
  '(': '##|# |# |# |##',
  ')': '##| #| #| #|##',
  '<': ' ##|## |#  |## | ##',
  '>': '## | ##|  #| ##|## ',
};
const LETTER_ROWS = 5;

/**
 * These replace typographers' marks, and letters that aren't just a plain letter with an accent.
 */
// prettier-ignore
const STAND_INS: Readonly<Record<string, string>> = {
  Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Þ: 'TH', '[': '(', ']': ')',
  '‘': "'", '’': "'", '“': '"', '”': '"', '–': '-', '—': '-',
};

/** Draws a line of text as map rows. Returns null if the font lacks one of its letters. */
export function letter(text: string): string[] | null {
  const plain = text.normalize('NFKD').toUpperCase().replace(/\p{M}/gu, '');
  const letters = [...plain].flatMap((typed) => [...(STAND_INS[typed] ?? typed)]);
  if (letters.length === 0 || !letters.every((one) => one in GLYPHS)) return null;
  return Array.from({ length: LETTER_ROWS }, (_, row) =>
    letters.map((one) => GLYPHS[one].split('|')[row]).join(' '),
  );
}
