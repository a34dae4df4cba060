import type { Page } from 'playwright-core';
import { hasCell } from '../../engine/cell-set';
import type { Game } from '../../engine/game';
import { runTicks } from './fake-clock';
import { FRIGHTENED, GHOST_COLOURS, GOLD, photograph } from './pixels';

const DOT_COLOUR = '#ffe3c2';
const WALL_COLOUR = '#3d7bff';
export const ENERGIZED_WALL = '#8bb0ff';

/**
 * Expects the screen's pixels to show a game: its characters, and exactly the dots that are left.
 * With reduced flashing, an energizer leaves the walls their colour.
 */
export async function expectPainted(page: Page, game: Game, { reducedFlashing = false } = {}) {
  // Animations are frozen in tests, so a sprite would stay where its glide began.
  await page.keyboard.press('p');
  const hideMenu = await page.addStyleTag({ content: '#pause { opacity: 0 }' });
  const { share, cellsOf } = await photograph(page);
  await hideMenu.evaluate((style) => style.remove());
  await page.keyboard.press('p');
  await runTicks(page, 36);

  const { maze, level } = game.stage;
  const apart = (a: number, b: number) => {
    const [from, to] = [maze.pointOf(a), maze.pointOf(b)];
    return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
  };
  const { cell } = game.state.pacman;
  expect(share(cell, GOLD)).toBeGreaterThan(0.05);
  expect(cellsOf(GOLD, 0.05).filter((other) => apart(cell, other) > 1)).toEqual([]);
  const isAlone = (at: number) => game.ghosts.filter(({ state }) => state.cell === at).length === 1;
  const uncovered = game.ghosts.filter(({ state }) => isAlone(state.cell));
  expect(uncovered.length).toBeGreaterThan(1);
  for (const { role, state } of uncovered) {
    const colour = state.frightened ? FRIGHTENED : GHOST_COLOURS[role.id];
    expect([role.id, share(state.cell, colour) > 0.05]).toEqual([role.id, true]);
  }

  const occupied = [game.pacman, ...game.ghosts].map(({ state }) => state.cell);
  const inSight = (at: number) => occupied.every((other) => apart(at, other) > 2);
  expect(cellsOf(level.colors?.dot ?? DOT_COLOUR, 0.01).filter(inSight)).toEqual(
    maze.edibles.filter((at) => hasCell(game.state.uneaten, at) && inSight(at)),
  );
  const isLit = game.state.energizerTicks > 0 && !reducedFlashing;
  const wall = isLit ? ENERGIZED_WALL : level.colors?.wall;
  const walled = cellsOf(wall ?? WALL_COLOUR, 0.03);
  expect(walled.length).toBeGreaterThan(maze.width * 4);
  expect(walled.filter((at) => maze.symbols[at] !== '#')).toEqual([]);
}
