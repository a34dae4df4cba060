import { array, number, parse, record, string } from 'valibot';
import type { Medal } from '../engine/medals';
import type { Pack } from '../engine/pack';
import { type Content, mazeCount, mazeKey } from '../formats/content-key';
import { findRuleSet, rulesFor } from '../rules/rule-sets';
import { site } from '../site';
import { collection } from './collection';
import { Stored } from './stored';

type Progress = Record<string, string[]>;

/** Version 1 had the highest level reached in each game. The mazes before it count as cleared. */
function fromVersion1(data: unknown): Progress {
  const cleared: Progress = {};
  for (const [name, reached] of Object.entries(parse(record(string(), number()), data))) {
    const game = gameNamed(name);
    for (let level = 1; game && level < reached && level <= mazeCount(game); level++) {
      cleared[mazeKey(game, level)] = ['cleared'];
    }
  }
  return cleared;
}

/** Version 1 named a game by its rule set's id, by `site:ID`, or by its id in the collection. */
function gameNamed(name: string): Content | undefined {
  const rules = findRuleSet(name);
  if (rules) return { rules };
  const pack = site.packs[name.replace('site:', '')] ?? collection.get()[name]?.pack;
  return pack && { rules: rulesFor(pack as Pack), pack };
}

/** The medals of each maze, by its `mazeKey`. Clearing a maze also unlocks the next. */
export const progress = new Stored<Progress>({
  name: 'progress',
  schema: record(string(), array(string())),
  fallback: {},
  migrations: [fromVersion1],
});

export function medalsOf(key: string): string[] {
  return progress.get()[key] ?? [];
}

/** A medal is never taken back, so the three may be won in different games. */
export function awardMedals(key: string, medals: readonly Medal[]): void {
  progress.update((all) => ({ ...all, [key]: [...new Set([...medalsOf(key), ...medals])] }));
}
