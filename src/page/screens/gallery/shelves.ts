import type { Level } from '../../../engine/level';
import type { RuleSet } from '../../../engine/rule-set';
import { titleOf } from '../../../formats/pack-of-one';
import { RULE_SETS } from '../../../rules/rule-sets';
import { site } from '../../../site';
import { collection, listCollection } from '../../storage/collection';
import { listMyLevels, myLevels } from '../../storage/my-levels';
import { ownChoice, siteChoice } from '../../choice';
import { todaysGame } from '../daily/todays-game';
import { DAILY, OWN, SITE } from '../../sources';
import { introduce } from '../title/introduction';
import type { Selection } from '../title/selection';

/** A game as a list shows it, before it has been read. */
export interface Listed {
  readonly source: string;
  /** The rule set whose own mazes these are. */
  readonly rules?: RuleSet;
  readonly name: string;
  readonly summary: string;
  readonly firstMaze?: Pick<Level, 'map' | 'colors'>;
}

/** Every game that can be picked, by the heading that it stands under. No list is empty. */
export function shelves({ received }: Selection): [string, Listed[]][] {
  const { packs } = site;
  const drafts = myLevels.get();
  // The default rule set's mazes are a campaign, and it is for the site to list that or not.
  const modes = RULE_SETS.slice(1).filter((rules) => ownChoice(rules, packs).source === OWN);
  const isLoose = received && !(received.source in collection.get());
  const today = todaysGame();
  const all: Record<string, Listed[]> = {
    Campaigns: Object.entries(packs).map(([id, pack]) => ({
      source: SITE + id,
      name: titleOf(pack),
      summary: introduce(siteChoice(id, packs)).summary,
      firstMaze: pack.levels[0],
    })),
    Today: [
      {
        source: DAILY,
        name: 'Daily',
        summary: 'One maze for everyone.',
        firstMaze: today.pack.levels[0],
      },
    ],
    Modes: modes.map((rules) => {
      const { name, summary, levels } = rules;
      return { source: OWN, rules, name, summary, firstMaze: levels[0] };
    }),
    'My levels': listMyLevels().map(({ id, name }) => {
      const maps = drafts[id].levels.map(({ level }) => ({ map: level.map }));
      return stored(id, name, maps);
    }),
    Received: [...(isLoose ? [[received.source, received] as const] : []), ...listCollection()].map(
      ([id, { pack }]) => stored(id, titleOf(pack), pack.levels),
    ),
  };
  return Object.entries(all).filter(([, games]) => games.length > 0);
}

export function isPicked({ source, rules }: Listed, { picked, choice }: Selection): boolean {
  return source === picked.source && (!rules || rules === choice.rules);
}

function stored(source: string, name: string, mazes: readonly Pick<Level, 'map'>[]): Listed {
  const summary = mazes.length === 1 ? 'One maze.' : `${mazes.length} mazes.`;
  return { source, name, summary, firstMaze: mazes.at(0) };
}
