import { maxBy } from 'lodash-es';
import { MIN_SIDE } from '../../maze/limits';
import { BLANK, type Cells, countValues, usualWidth } from '../raw-map';

const FAMILIAR_SHARE = 0.85;

/**
 * Which of a text's lines, split into cells, are the map: the longest run of lines that are about
 * as long as each other and made of the same values. Blank lines within it are passed over.
 */
export function findBlock(lines: Cells): number[] {
  const filled = lines.flatMap((line, index) => (line.some((v) => v !== BLANK) ? [index] : []));
  const wide = filled.map((index) => lines[index]).filter((line) => line.length >= MIN_SIDE);
  const width = usualWidth(wide.filter((line) => !isHeading(line)));
  const known = countValues(wide.filter((line) => line.length === width && !isHeading(line)));
  const isRow = (line: readonly string[]): boolean => {
    const familiar = line.filter((value) => value === BLANK || known.has(value)).length;
    return line.length >= width / 2 && familiar >= line.length * FAMILIAR_SHARE;
  };

  const runs: number[][] = [[]];
  for (const index of width > 0 ? filled : []) {
    const run = runs[runs.length - 1];

    // A row with typos or rare letters in it is still a row when it is between others.
    const isBetween = run.at(-1) === index - 1 && lines[index + 1]?.length === width;
    const isAboutAsLong =
      Math.abs(lines[index].length - width) <= (isHeading(lines[index]) ? 2 : width / 2);
    if (!isRow(lines[index]) && !(isBetween && isAboutAsLong)) {
      runs.push([]);
    } else run.push(index);
  }
  const longest = maxBy(runs, 'length') ?? [];
  const isRuledLine = (index: number, place: number): boolean =>
    (place === 0 || place === longest.length - 1) &&
    (lines[index].length !== width || longest.some((other) => longest.includes(other + 1))) &&
    !longest.includes(index - 1) &&
    !longest.includes(index + 1);
  return longest.filter((index, place) => !isRuledLine(index, place));
}

/** A title, a sentence or a row of column names. */
function isHeading(line: readonly string[]): boolean {
  const marks = line.filter((value) => value !== BLANK);
  const kinds = new Set(marks).size;
  if (marks.length > 5 && kinds === marks.length) return true;
  const words = line.join('').match(/(?<![^ ])\p{L}\p{Ll}{2,}(?![^ :,.])/gu) ?? [];
  return (
    kinds > marks.length / 3 &&
    line.includes(BLANK) &&
    words.some((word) => new Set(word).size > 2 && /[aeiu]/.test(word))
  );
}
