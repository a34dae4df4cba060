import type { Page } from 'playwright-core';
import type { Game } from '../../engine/game';

/** The game as the page's public surfaces show it. */
export function onShow(page: Page) {
  return page.evaluate(() => {
    const cells = [...document.querySelectorAll('#board > div.cell')];
    const wearing = (selector: string) =>
      cells.flatMap((cell, index) => (cell.matches(selector) ? [index] : []));
    const value = (id: string) => Number(document.getElementById(id)!.dataset.value);
    const ghosts = cells.flatMap((cell, index) =>
      (cell.matches('.ghost') ? [...cell.classList] : [])
        .filter((name) => name.startsWith('ghost-'))
        .map((name) => `${name} ${index}`),
    );
    return {
      phase: document.body.dataset.phase,
      score: value('score'),
      lives: value('lives'),
      level: value('level'),
      remaining: wearing('.dot, .energizer').length,
      fruit: wearing('.fruit'),
      pacman: wearing('.pacman'),
      ghosts: ghosts.sort(),
    };
  });
}

/** What `onShow` should give for a game. */
export function showOf({ state, ghosts }: Game) {
  const { phase, score, lives, level, remaining, fruit, pacman } = state;
  return {
    ...{ phase, score, lives, level, remaining },
    fruit: fruit ? [fruit.cell] : [],
    pacman: [pacman.cell],
    ghosts: ghosts.map((ghost) => `ghost-${ghost.role.id} ${ghost.state.cell}`).sort(),
  };
}

export const phaseOf = (page: Page) => page.getAttribute('body', 'data-phase');

export const pacmanClasses = async (page: Page) =>
  (await page.getAttribute('#board .pacman', 'class'))!.split(' ');
