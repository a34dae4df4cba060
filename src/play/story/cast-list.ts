// A title screen's lists of a game's ghosts and its own tiles. See styles/game/cast.css.
import { compact, upperFirst } from 'lodash-es';
import type { GhostRole } from '../../engine/ghost-roles';
import { areEnemies, givenName, properName } from '../../engine/names';
import { PERSONALITIES } from '../../engine/personalities';
import type { RuleSet } from '../../engine/rule-set';
import { build, element } from '../dom';
import { castOf, type GhostInLevel, ownTilesOf, type TileInLevel } from './cast';
import { ghostFigure, tileFigure } from './figures';
import { describeTile } from './tile-words';
import { tintGhost } from '../view/ghost-tint';

/** More than this many are a crowd, which has room only for pictures and names. */
const MOST_CARDS = 5;
/** In a larger crowd than this, the pictures are small and beside the names. */
const MOST_PORTRAITS = 12;

/** Lists that may have to scroll take the focus, which lets the keyboard scroll them. */
export function drawCast(rules: RuleSet): HTMLElement {
  const [ghosts, tiles] = [castOf(rules), ownTilesOf(rules)];
  const cast = build('div', { id: 'cast' }, ghostList(ghosts), tileList(tiles));
  cast.hidden = ghosts.length + tiles.length === 0;
  if (ghosts.length > MOST_CARDS || tiles.length > 0) {
    cast.tabIndex = 0;
    cast.setAttribute('role', 'region');
    cast.setAttribute('aria-label', 'In this game');
  }
  return cast;
}

function ghostList(ghosts: readonly GhostInLevel[]): HTMLElement {
  const label = areEnemies(ghosts.map(({ role }) => role)) ? 'The enemies' : 'The ghosts';
  const list = build(
    'ul',
    { id: 'ghost-list', 'aria-label': label, 'data-count': String(ghosts.length) },
    // The ghosts in the row look toward its middle.
    ...ghosts.map((ghost, index) => ghostCard(ghost, index < ghosts.length / 2 ? 'right' : 'left')),
  );
  list.classList.toggle('crowd', ghosts.length > MOST_CARDS);
  list.classList.toggle('portraits', ghosts.length <= MOST_PORTRAITS);
  list.hidden = ghosts.length === 0;
  return list;
}

function ghostCard(ghost: GhostInLevel, looks: 'left' | 'right'): HTMLElement {
  const { role } = ghost;
  const [habit, ...traits] = waysOf(role);
  const name = properName(role) ?? upperFirst(role.personality);
  const card = build(
    'li',
    { title: `${name}: ${[habit, ...traits].join('. ')}` },
    ghostFigure(ghost, `looks-${looks}`),
    build('b', { dir: 'auto' }, name),
    element('span', '', habit),
    ...traits.map((trait) => element('span', 'trait', trait)),
  );
  // The name takes the ghost's colour. A picture has its own colours, unless the level names one.
  if (!role.art || role.color) tintGhost(card, role);
  return card;
}

/** A ghost's personality, and then whether it is a sleeper, a guard or a boss. */
function waysOf({ personality, asleep, sight, bites = 1 }: GhostRole): string[] {
  return compact([
    PERSONALITIES[personality].summary,
    asleep && 'Starts asleep',
    sight && 'Chases on sight',
    bites > 1 && `Takes ${bites} bites`,
  ]);
}

function tileList(tiles: readonly TileInLevel[]): HTMLElement {
  const list = build('ul', { id: 'tile-list', 'aria-label': 'The tiles' }, ...tiles.map(tileCard));
  list.hidden = tiles.length === 0;
  return list;
}

function tileCard(shown: TileInLevel): HTMLElement {
  const { own = {} } = shown.tile;
  const [name, words] = [givenName(own), describeTile(own)];
  const text = element('p');
  if (name) text.append(build('b', { dir: 'auto', title: name }, name));
  if (words) text.append(element('span', '', words));
  return element('li', '', tileFigure(shown), text);
}
