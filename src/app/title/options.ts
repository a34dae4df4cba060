// What the title screen's pickers offer.
import { levelOf } from '../../engine/game';
import { withPack } from '../../engine/pack';
import { titleOf } from '../../formats/pack-of-one';
import { RULE_SETS } from '../../rules/rule-sets';
import type { Site } from '../../formats/site';
import { collection, listCollection } from '../../storage/collection';
import { listMyLevels } from '../../storage/my-levels';
import { levelReached } from '../../storage/progress';
import { type Choice, ownChoice, progressName } from '../choice';
import { DAILY, isDraft, LINK, OWN, SITE } from '../sources';
import type { Selection } from './selection';

export interface PickerOption {
  readonly id: string;
  readonly name: string;
}

/** Options by the label of their group. Those under '' are in no group. */
export type PickerOptions = Readonly<Record<string, readonly PickerOption[]>>;

export function gameOptions(
  { choice, picked, received }: Selection,
  packs: Site['packs'],
): PickerOptions {
  const { rules } = choice;
  // The default rule set's mazes are a campaign, and it is for the site to list that or not.
  const offersOwn = rules !== RULE_SETS[0] && ownChoice(rules, packs).source === OWN;
  const ownName = rules.levels.length > 1 ? `${rules.name} mazes` : titleOf(rules);
  const isLoose = received && !(received.source in collection.get());
  return {
    '': [
      ...Object.entries(packs).map(([id, pack]) => ({ id: SITE + id, name: titleOf(pack) })),
      ...(offersOwn || picked.source === OWN ? [{ id: OWN, name: ownName }] : []),
      { id: DAILY, name: 'Daily maze' },
      ...(picked.source === LINK ? [{ id: LINK, name: 'Opening the link…' }] : []),
      ...(isLoose ? [{ id: received.source, name: titleOf(received.pack) }] : []),
    ],
    Collection: listCollection().map(([id, { pack }]) => ({ id, name: titleOf(pack) })),
    'My levels': listMyLevels(),
  };
}

/** Every level that has been reached or that the address asks for. In the player's own pack, all. */
export function levelOptions(choice: Choice): PickerOptions {
  const { rules, pack, source = OWN, startLevel } = choice;
  const { lastLevel, levels } = pack ? withPack(rules, pack) : rules;
  const reached = isDraft(source) ? Infinity : levelReached(progressName(choice) ?? '');
  const length = Math.min(reached, lastLevel ?? levels.length);
  const numbers = new Set([...Array.from({ length }, (_, index) => index + 1), startLevel]);
  return {
    '': [...numbers].map((number) => ({
      id: String(number),
      name: `${number}. ${levelOf(choice, number).name || 'Maze'}`,
    })),
  };
}

/** The site's pack after the one that is picked, if that is one of several. */
export function nextPack(source: string, packs: Site['packs']): PickerOption | undefined {
  const ids = Object.keys(packs);
  const index = ids.findIndex((id) => SITE + id === source);
  const next = ids[(index + 1) % ids.length];
  return index < 0 || ids.length < 2 ? undefined : { id: SITE + next, name: titleOf(packs[next]) };
}
