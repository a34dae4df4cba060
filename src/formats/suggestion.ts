import leven from 'leven';
import { minBy } from 'lodash-es';

/** Gives a sentence that suggests the name that was probably meant, or else lists all the known names. */
export function suggestion(typed: string, known: readonly string[]): string {
  const nearest = nearestName(typed, known);
  return nearest ? `Did you mean "${nearest}"?` : `Choose from: ${known.join(', ')}.`;
}

/** The known name that `typed` is, or is most likely a misspelling of. */
export function nearestName(typed: string, known: readonly string[]): string | undefined {
  const allowance = Math.max(2, Math.floor(Math.min(typed.length, 12) / 3));
  const near = known
    .filter((name) => Math.abs(name.length - typed.length) <= allowance)
    .map((name) => ({ name, distance: leven(name.toLowerCase(), typed.toLowerCase()) }))
    .filter(({ name, distance }) => distance <= allowance && distance < name.length);
  return minBy(near, 'distance')?.name;
}
