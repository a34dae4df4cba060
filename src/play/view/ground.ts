import { mapKeys } from 'lodash-es';
import type { Level } from '../../engine/level';
import { groundTokens, isBright, isNearlyInk, levelPalette } from '../../engine/palette';
import { safeColor } from '../art/colors';
import { setVariables } from '../dom';

/** The variables for a level's walls and dots. Unless it says otherwise, bricks are red and hedges green. */
export function levelColors({
  colors,
  walls,
}: Pick<Level, 'colors' | 'walls'>): Record<string, string | undefined> {
  const natural = walls === 'brick' || walls === 'hedge' ? `var(--default-${walls})` : undefined;
  const wall = safeColor(colors?.wall);
  return {
    'level-wall': wall ?? natural,
    'level-dot': safeColor(colors?.dot),
    // Walls flash white or black, which wouldn't show on those that are so already.
    'level-flash': wall && isNearlyInk(wall) ? 'var(--eater)' : undefined,
  };
}

/** The background that each element was last given. */
const grounds = new WeakMap<HTMLElement, string | undefined>();

/**
 * Gives an element, and all inside it, a level's background and the colours that show on it, or
 * takes them away. styles/game/ground.css does the rest. Returns whether that is a change.
 */
export function showGround(target: HTMLElement, background: string | undefined): boolean {
  if (grounds.get(target) === background) return false;
  grounds.set(target, background);
  // The page round an element may have chosen a background for it.
  const isOwn = background !== undefined && variableAt(target, 'forced-ground') === '';
  target.classList.toggle('own-ground', isOwn);
  target.classList.toggle('bright-ground', isOwn && isBright(background));
  if (isOwn) setVariables(target, groundVariables(target, background));
  return true;
}

/** The colours that show on a background, as `--own-text` and so on. */
export function groundVariables(target: HTMLElement, background: string): Record<string, string> {
  // The build puts the site's colours in the stylesheet: see src/dev/build/theme.ts.
  const site = variableAt(target, 'site-colors').match(/#\w+/g) ?? [];
  const [wall = 'gray', dot = 'gray', accent = 'gray'] = site;
  const tokens = groundTokens(levelPalette({ background, wall, dot, accent }));
  return mapKeys(tokens, (_, name) => `own-${name}`);
}

function variableAt(target: HTMLElement, name: string): string {
  const styled = target.isConnected ? target : document.documentElement;
  return getComputedStyle(styled).getPropertyValue(`--${name}`).trim();
}
