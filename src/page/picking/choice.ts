import { pick } from 'lodash-es';
import type { Pack } from '../../engine/pack';
import { isOwnGame, ownPack, type Setup } from '../../engine/setup';
import { gameKey } from '../../formats/content-key';
import { dailyPack, dateNamedIn } from '../../formats/daily-pack';
import { randomSeed } from '../../play/live-game';
import { dailySeed } from '../../rules/ranking';
import { rulesFor } from '../../rules/rule-sets';
import { site } from '../../site';
import { dateAt } from '../storage/daily';

/** What Play starts: a setup that may leave each game to draw its own seed. */
export interface Choice extends Omit<Setup, 'seed'> {
  readonly seed?: number;
  /** The UTC date, if this is that day's game, with its maze, seed and rules. */
  readonly day?: string;
  /** It was picked as today's game and not by its date, so after midnight the next day's takes its place. */
  readonly followsToday?: boolean;
}

/** A site's pack that only lists a rule set's own mazes is played, and named, as that rule set. */
export function setupFor(choice: Choice): Setup {
  const { rules, pack, startLevel, seed = randomSeed() } = choice;
  if (!isOwnGame(choice)) return { rules, pack, startLevel, seed };
  // A challenge names only the rule set, so the story is taken from the site's pack.
  const listed = Object.values(site.packs).find((one) => isOwnGame({ rules, pack: one }));
  const story = pick(pack.repeats ? listed : pack, 'ending', 'interludes');
  return { rules, pack: { ...ownPack(rules), ...story }, startLevel, seed };
}

/** A pack from its first level, under the rule set that it asks for. */
export function choiceOf(pack: Pack): Choice {
  return { rules: rulesFor(pack), pack, startLevel: 1 };
}

/** The maze and the seed that everyone has on a UTC date. */
export function dailyGame(day: string): Choice {
  return { ...choiceOf(dailyPack(day)), seed: dailySeed(day), day };
}

export function todaysGame(): Choice {
  return { ...dailyGame(dateAt()), followsToday: true };
}

/** Whether a game was picked as today's, and midnight has passed since. */
export function isOutOfDate({ day, followsToday }: Choice): boolean {
  return !!followsToday && day !== dateAt();
}

/** Gives the day's game that a setup plays just like, if that day has come, or else the setup itself. */
export function asDailyGame(setup: Setup): Choice {
  const day = dateNamedIn(setup.pack);
  if (!day || day > dateAt()) return setup;
  const daily = dailyGame(day);
  const isSame = setup.seed === daily.seed && gameKey(setup) === gameKey(daily);
  return isSame ? { ...daily, rules: setup.rules } : setup;
}
