// What an older release has stored, or still stores from a tab that was left open.
import { mergeWith, unionBy } from 'lodash-es';
import type { Pack } from '../../engine/pack';
import { type Playable, ownPack } from '../../engine/setup';
import { mazeCount, mazeKey } from '../../formats/content-key';
import { findRuleSet, rulesFor } from '../../rules/rule-sets';
import { site } from '../../site';
import { collection } from './collection';
import { dailyResults, mergeDailyResults } from './daily';
import { awardMedals } from './medals';
import { progress } from './progress';
import { type ScoreEntry, scores } from './scores';

/** Takes in the scores and daily results of an older tab, and counts the mazes before a level that was reached as cleared. */
export function takeOlderRecords(): void {
  scores.takeSpare((ours, theirs) =>
    mergeWith({ ...ours }, theirs, (a: ScoreEntry[], b: ScoreEntry[]) => unionBy(a, b, 'at')),
  );
  dailyResults.takeSpare(mergeDailyResults);
  for (const [name, reached] of Object.entries(progress.get())) {
    const game = gameNamed(name);
    for (let level = 1; game && level < reached && level <= mazeCount(game); level++) {
      awardMedals(mazeKey(game, level), ['cleared']);
    }
  }
}

/** Older progress names a game by its rule set's id, by `site:ID`, or by its id in the collection. */
function gameNamed(name: string): Playable | undefined {
  const rules = findRuleSet(name);
  if (rules) return { rules, pack: ownPack(rules) };
  const pack = site.packs[name.replace('site:', '')] ?? collection.get()[name]?.pack;
  return pack && { rules: rulesFor(pack as Pack), pack };
}
