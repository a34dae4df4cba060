// Tells the site's own games from other people's, and says which name a game goes under.
import { isEqual } from 'lodash-es';
import type { Pack } from '../../../engine/pack';
import { isOwnGame, ownPack, type Playable } from '../../../engine/setup';
import { dailyPack, dateNamedIn } from '../../../formats/daily-pack';
import { nameOf } from '../../../formats/pack-of-one';
import { RULE_SETS } from '../../../rules/rule-sets';
import { site } from '../../../site';
import { hasOwnLook } from '../../picking/source';

/** The title that was last given to the tab, if it was a game's own. */
let tabTitle: string | undefined;

/**
 * Whether a game is one of the site's campaigns, a rule set's mazes or a day's maze, under any rules.
 * A challenge brings its own copy of them, so they are known by their titles and their mazes.
 */
export function isSiteGame(game: Playable): boolean {
  if (isOwnGame(game)) return true;
  const day = dateNamedIn(game.pack);
  if (day && isCopy(game.pack, dailyPack(day))) return true;
  const packs = [...Object.values(site.packs), ...RULE_SETS.map(ownPack)];
  return packs.some((pack) => isCopy(game.pack, pack));
}

/**
 * The title that a game goes under in place of the site's. Of the site's own games, only a campaign
 * with a look of its own has one, unless it is the site's first.
 */
export function ownTitle(game: Playable): string | undefined {
  const { pack } = game;
  if (!isSiteGame(game)) return nameOf(pack);
  const [, ...later] = Object.values(site.packs);
  const campaign = later.find((one) => isCopy(pack, one));
  return campaign && hasOwnLook(campaign) ? nameOf(campaign) : undefined;
}

/** Names the browser's tab after a game, or after the site. */
export function nameTab(game?: Playable): void {
  const title = game && ownTitle(game);
  if (title !== tabTitle) document.title = title ?? site.title;
  tabTitle = title;
}

/** A copy of mazes that go round may spell out each round. */
function isCopy(copy: Pack, { title, levels, repeats }: Pack): boolean {
  if (copy.title !== title || (copy.levels.length !== levels.length && !repeats)) return false;
  return copy.levels.every(({ name, map }, index) => {
    const level = levels[index % levels.length];
    return name === level.name && isEqual(map, level.map);
  });
}
