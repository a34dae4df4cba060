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
  const picture = PNG.sync.read(await page.screenshot({ clip: { x, y, width, height } }));
  const density = await page.evaluate(() => devicePixelRatio);
  const size = (width / columns) * density;

  /** Returns how much of a cell has a colour, from 0 to 1. */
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

  /** Lists the cells in which a colour covers at least a given share. */
  const cellsOf = (colour: string, least: number) =>
    Array.from(
      { length: columns * Math.round((height * density) / size) },
      (_, cell) => cell,
    ).filter((cell) => share(cell, colour) >= least);

  /**
   * Tells for each pixel of a cell whether it is much lighter or darker than an empty cell's
   * middle.
   */
  function shapeOf(cell: number, bare: number) {
    const greyAt = (at: number, across: number, down: number) => {
      const column = Math.round((at % columns) * size) + across;
      const row = Math.round(Math.floor(at / columns) * size) + down;
      const [red, green, blue] = picture.data.subarray((row * picture.width + column) * 4);
      return 0.3 * red + 0.6 * green + 0.1 * blue;
    };
    const side = Math.floor(size);
    const ground = greyAt(bare, side >> 1, side >> 1);
    return Array.from(
      { length: side ** 2 },
      (_, at) => Math.abs(greyAt(cell, at % side, Math.floor(at / side)) - ground) > 90,
    );
  }
  return { share, cellsOf, shapeOf };
}
