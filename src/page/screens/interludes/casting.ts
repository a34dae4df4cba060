import type { Game } from '../../../engine/game';
import type { Pictured } from '../../../play/art/level-rules';
import { castOf } from '../../../play/story/cast';

/** The names in `art` of the ghosts that the scripts have. The last is the eater's disguise. */
const PARTS = ['ghost-red', 'ghost-pink', 'ghost-cyan', 'ghost-orange', 'ghost'];

/** The pictures of the level that was cleared, with the game's own cast in the ghosts' parts. */
export function interludeArt({ rules, stage: { level, ghosts } }: Game): Pictured {
  const inLevel = ghosts.map((role) => ({ role, level }));
  const actors = (inLevel.length > 0 ? inLevel : castOf(rules)).filter(({ role }) => role.art);
  const parts = actors.length > 0 ? PARTS : [];
  const pictures = parts.map((name, index) => [name, actors[index % actors.length].role.art]);
  return {
    art: { ...level.art, ...Object.fromEntries(pictures) },
    palette: Object.assign({}, ...actors.map((actor) => actor.level.palette), level.palette),
  };
}
