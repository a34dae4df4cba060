// Counts and cuts text as a person would: an emoji, or a letter with its accents, is one character.

/** An emoji of a family of four takes 11 UTF-16 code units. */
const MOST_UNITS_PER_CHARACTER = 12;

/** Firefox has no segmenter before version 125. There, each code point counts. */
function charactersOf(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** As many whole characters of a text as fit. A heap of accents can't make it long without end. */
export function firstCharacters(text: string, most: number): string {
  if (text.length <= most) return text;
  const mostUnits = most * MOST_UNITS_PER_CHARACTER;
  // One more unit shows whether the last character is whole.
  const kept = charactersOf(text.slice(0, mostUnits + 1)).slice(0, most);
  return (kept.join('').length > mostUnits ? kept.slice(0, -1) : kept).join('');
}

/** Splitting is slow, so past this many code units each of them counts as a character. */
const MOST_UNITS_SPLIT = 10_000;

export function characterCount(text: string): number {
  const unsplit = Math.max(0, text.length - MOST_UNITS_SPLIT);
  return charactersOf(text.slice(0, MOST_UNITS_SPLIT)).length + unsplit;
}
