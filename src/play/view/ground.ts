import { mapKeys } from 'lodash-es';
import { groundTokens, isBright, levelPalette } from '../../engine/palette';
import { setVariables } from '../dom';

/**
 * Gives an element, and all inside it, a level's background and the colours that show on it, or
 * takes them away. styles/game/ground.css does the rest.
 */
export function showGround(target: HTMLElement, background: string | undefined): void {
  // The page round an element may have chosen a background for it.
  const isOwn = background !== undefined && variableAt(target, 'forced-ground') === '';
  target.classList.toggle('own-ground', isOwn);
  target.classList.toggle('bright-ground', isOwn && isBright(background));
  if (!isOwn) return;
  // The build puts the site's colours in the stylesheet: see src/dev/build/theme.ts.
  const site = variableAt(target, 'site-colors').match(/#\w+/g) ?? [];
  const [wall = 'gray', dot = 'gray', accent = 'gray'] = site;
  const tokens = groundTokens(levelPalette({ background, wall, dot, accent }));
  setVariables(
    target,
    mapKeys(tokens, (_, name) => `own-${name}`),
  );
}

function variableAt(target: HTMLElement, name: string): string {
  const styled = target.isConnected ? target : document.documentElement;
  return getComputedStyle(styled).getPropertyValue(`--${name}`).trim();
}
