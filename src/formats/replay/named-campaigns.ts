// Lets a link name a campaign and not carry it. See "Named campaigns" in docs/replays.md.
import { omit } from 'lodash-es';
import { digest } from '../../engine/digest';
import type { Pack } from '../../engine/pack';
import { quote } from '../checks';
import { inKeyOrder } from '../key-order';
import { BadReplay } from './faults';
import frozenNames from './fixtures/campaign-names.json';

/** The names of the frozen copies in fixtures/campaigns.json. `npm run freeze` adds to both files. */
export const CAMPAIGN_NAMES: string[] = frozenNames;

/** Covers all of a pack, its look and story too. Reading a pack doesn't change it. */
export function campaignDigest(pack: Pack): string {
  const levels = pack.levels.map((level) => omit(level, 'version'));
  return digest(inKeyOrder({ ...pack, version: undefined, levels }));
}

/** The name of the frozen copy that a pack is the same as, if there is one. */
export function campaignName(pack: Pack): string | undefined {
  const ending = `-${campaignDigest(pack)}`;
  return CAMPAIGN_NAMES.find((name) => name.endsWith(ending));
}

/** Gives a frozen copy, whatever src/levels/ now holds. The copies load on demand. Throws `BadReplay`. */
export async function campaignNamed(name: string): Promise<Pack> {
  if (!CAMPAIGN_NAMES.includes(name)) {
    const message = `The link needs the campaign ${quote(name)}, which this Gridchomp lacks. Open it where it was made, or ask for the replay's file.`;
    throw new BadReplay('other-rules', message);
  }
  const frozen = await import('./fixtures/campaigns.json').catch(() => {
    const message = "The link's campaign didn't load. Check the connection, and reload the page.";
    throw new BadReplay('other-rules', message);
  });
  return (frozen.default as unknown as Record<string, Pack>)[name];
}
