/** A set of cells, with one bit for each, so that the state stays small enough to copy and send on any maze. */
export type CellSet = number[];

export function cellSetOf(cells: readonly number[], mazeSize: number): CellSet {
  const set = Array.from({ length: Math.ceil(mazeSize / 32) }, () => 0);
  for (const cell of cells) addCell(set, cell);
  return set;
}

export function addCell(set: CellSet, cell: number): void {
  set[cell >> 5] |= 1 << (cell & 31);
}

export function hasCell(set: Readonly<CellSet>, cell: number): boolean {
  return (set[cell >> 5] & (1 << (cell & 31))) !== 0;
}

export function removeCell(set: CellSet, cell: number): void {
  set[cell >> 5] &= ~(1 << (cell & 31));
}
