import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';

export const GOLD = '#ffd23f';
export const FRIGHTENED = '#3f51ff';
export const GHOST_COLOURS = {
  red: '#ff4d5e',
  pink: '#ff9ad5',
  cyan: '#3fe0e8',
  orange: '#ffa040',
};

/** Takes a screenshot, and gives ways to ask what is really painted on a board's cells. */
export async function photograph(page: Page, board = page.locator('#board')) {
  const { x, y, width, height } = (await board.boundingBox())!;
  const columns = Number(await board.getAttribute('data-width'));
  const size = width / columns;
  const picture = PNG.sync.read(await page.screenshot({ clip: { x, y, width, height } }));

  /** How much of a cell, from 0 to 1, has a colour. */
  function share(cell: number, colour: string) {
    const wanted = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    const [left, top] = [(cell % columns) * size, Math.floor(cell / columns) * size];
    let found = 0;
    for (let row = Math.round(top); row < top + size; row++) {
      for (let column = Math.round(left); column < left + size; column++) {
        const at = (row * picture.width + column) * 4;
        if (wanted.every((value, part) => Math.abs(picture.data[at + part] - value) < 12)) found++;
      }
    }
    return found / size ** 2;
  }

  /** The cells of which at least so much has a colour. */
  const cellsOf = (colour: string, least: number) =>
    Array.from({ length: columns * Math.round(height / size) }, (_, cell) => cell).filter(
      (cell) => share(cell, colour) >= least,
    );
  return { share, cellsOf };
}
