import type { Setup } from '../../engine/setup';
import { setupFor } from '../../formats/setup';
import { RULE_SETS } from '../../rules/rule-sets';
import { site } from '../../site';

/** Lists every level of the rule sets and of the site's packs, each with a label for messages. */
export const SHIPPED_LEVELS: [label: string, setup: Setup][] = [
  ...RULE_SETS.map((rules) => [`rule set ${rules.id}`, setupFor({ rules })] as const),
  ...Object.entries(site.packs).map(([id, pack]) => [`pack ${id}`, setupFor({ pack })] as const),
].flatMap(([game, setup]) =>
  setup.pack.levels.map(({ name = 'no name' }, index) => [
    `${game}, level ${index + 1} (${name})`,
    { ...setup, startLevel: index + 1 },
  ]),
);
