import { pick, sortBy } from 'lodash-es';
import { inherit, levelsOf } from '../../../engine/inherit';
import { validSettings } from '../../../formats/settings';
import { titleOf } from '../../../formats/pack-of-one';
import { RULE_SETS } from '../../../rules/rule-sets';
import { site } from '../../../site';
import { choiceOf, todaysGame } from '../../picking/choice';
import type { Selection } from '../../picking/selection';
import { DAILY, nameOfSource, ownSource, siteSource, type Source } from '../../picking/source';
import { collection, listCollection } from '../../storage/collection';
import { listMyLevels, myLevels } from '../../storage/my-levels';
import { PICTURED, type PicturedMaze } from '../../ui/thumbnail';
import { introduce } from '../title/introduction';

/** What a list shows of a game, without reading it. */
export interface GameCard {
  readonly source: Source;
  readonly name: string;
  readonly summary: string;
  readonly firstMaze?: PicturedMaze;
}

export interface Shelf {
  readonly heading: string;
  readonly games: readonly GameCard[];
  /** It holds what the player has made or received. */
  readonly isPlayers?: boolean;
  /** Only so many of its games show until the player asks for the rest. */
  readonly shownAtFirst?: number;
}

/** These modes show at first. In a fork that drops one, the next mode takes its place. */
const FIRST_MODES = ['blitz', 'arcade'];

/** Every game that can be picked, by the heading that it stands under. No shelf is empty. */
export function shelves({ received }: Selection): Shelf[] {
  const { packs } = site;
  const drafts = myLevels.get();
  // The default rule set's mazes are a campaign, and it is for the site to list that or not.
  const modes = RULE_SETS.slice(1).filter((rules) => ownSource(rules, packs).kind === 'own');
  const unkept =
    received && !(received.id in collection.get()) ? [[received.id, received] as const] : [];
  const games: Record<string, GameCard[]> = {
    campaigns: Object.entries(packs).map(([id, pack]) => ({
      source: siteSource(id, packs),
      name: titleOf(pack),
      summary: introduce(choiceOf(pack)).summary,
      firstMaze: levelsOf(pack)[0],
    })),
    today: [
      {
        source: DAILY,
        name: 'Daily',
        summary: 'One maze for everyone.',
        firstMaze: todaysGame().pack.levels[0],
      },
    ],
    modes: sortBy(modes, ({ id }) => !FIRST_MODES.includes(id)).map((rules) => {
      const { name, summary, levels } = rules;
      return { source: { kind: 'own', rules }, name, summary, firstMaze: levels[0] };
    }),
    drafts: listMyLevels().map(({ id, name }) => {
      const { pack = {}, levels } = drafts[id];
      return storedCard(
        { kind: 'draft', id },
        name,
        pack,
        levels.map(({ level }) => level),
      );
    }),
    received: [...unkept, ...listCollection()].map(([id, { pack }]) =>
      storedCard({ kind: 'received', id }, titleOf(pack), pack, pack.levels),
    ),
  };
  return [
    { heading: 'Campaigns', games: games.campaigns },
    { heading: 'Today', games: games.today },
    { heading: 'Modes', games: games.modes, shownAtFirst: FIRST_MODES.length },
    { heading: 'My levels', games: games.drafts, isPlayers: true },
    { heading: 'Received', games: games.received, isPlayers: true },
  ].filter((shelf) => shelf.games.length > 0);
}

/** The games that a shelf shows until it is unfolded. The picked game is never left out. */
export function foldedGames({ games, shownAtFirst = Infinity }: Shelf, picked: Source): GameCard[] {
  return games.filter(
    ({ source }, index) => index < shownAtFirst || nameOfSource(source) === nameOfSource(picked),
  );
}

/** A stored game hasn't been checked, so its picture uses only the settings that are valid. */
function storedCard(
  source: Source,
  name: string,
  pack: object,
  mazes: readonly PicturedMaze[],
): GameCard {
  const { blurb } = pack as { blurb?: unknown };
  const count = mazes.length === 1 ? 'One maze.' : `${mazes.length} mazes.`;
  const summary = (typeof blurb === 'string' && blurb.trim()) || count;
  const first = mazes.at(0);
  const firstMaze = first && {
    ...looksOf(first),
    ...inherit(looksOf(pack), looksOf(first)),
    map: first.map,
  };
  return { source, name, summary, firstMaze };
}

/** Checking many pictures is slow, and the list is drawn again at every press. */
const looks = new WeakMap<object, Omit<PicturedMaze, 'map'>>();

function looksOf(stored: object): Omit<PicturedMaze, 'map'> {
  const valid = looks.get(stored) ?? validSettings({ ...pick(stored, PICTURED) });
  looks.set(stored, valid);
  return valid;
}
