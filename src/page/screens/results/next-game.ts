import type { Playable } from '../../../engine/setup';
import { gameKey } from '../../../formats/content-key';
import { titleOf } from '../../../formats/pack-of-one';
import type { Site } from '../../../formats/site';
import { DAILY, siteSource, type Source } from '../../picking/source';

export interface NextGame {
  readonly name: string;
  readonly source: Source;
}

/** The campaign that follows a game in the site's order, or the daily after the last. Other games lead nowhere. */
export function gameAfter(game: Playable, packs: Site['packs']): NextGame | undefined {
  const ids = Object.keys(packs);
  const key = gameKey(game);
  const at = ids.findLastIndex((id) => gameKey({ ...game, pack: packs[id] }) === key);
  if (at < 0) return undefined;
  const id = ids.at(at + 1);
  return id === undefined
    ? { name: 'Daily maze', source: DAILY }
    : { name: titleOf(packs[id]), source: siteSource(id, packs) };
}
