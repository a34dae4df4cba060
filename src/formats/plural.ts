/** A number with its noun, as in "1 maze" and "2 mazes". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
