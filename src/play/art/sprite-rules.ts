// What each name of a picture replaces. A fork's sprite files and a pack's `art` share these rules.
import { GHOST_ART, tileArtNames } from '../../engine/art';
import type { Tile } from '../../maze/tiles';
import { ghostRules, pacmanRules, RECOVERING, moodRules } from './character-rules';
import { rule, type Sprite } from './sprite';
import { dotRules, energizerRules, floorRules, fruitRules, twistRules } from './tile-rules';

export type SpriteRule = (sprite: Sprite) => string;

export interface Names {
  /** Selectors for the ghosts that may have pictures of their own, by the names of those pictures. */
  readonly ghosts: readonly (readonly [name: string, selector: string])[];
  readonly fruits: readonly string[];
  readonly twists: readonly Tile[];
}

/** A card may wear a ghost's id for the picture inside it. */
export function ghostsWithId(id: string): string {
  return `:is(.${GHOST_ART}${id},.${GHOST_ART}${id}>*)`;
}

/** Each sprite's name and rule. Where two apply, the later wins, so general names come first. */
export function spriteRules({ ghosts, fruits, twists }: Names): Map<string, SpriteRule> {
  const tiles = twists.map(({ className }) => {
    const [kind, variant] = className.split(' ');
    return { kind, variant, name: tileArtNames(className).at(-1) ?? kind };
  });
  const shut = ':not(.open)';
  return new Map<string, SpriteRule>([
    ['pacman', pacmanRules],
    ['ghost', ghost('')],
    ...ghosts.map(([name, selector]): [string, SpriteRule] => [name, ghost(selector)]),
    ['frightened', frightened],
    ['recovering', (sprite) => ghostRules(sprite, RECOVERING, 'none')],
    ['eaten', (sprite) => ghostRules(sprite, '.eaten', 'none')],
    ['dot', dotRules],
    ['energizer', energizerRules],
    ['fruit', (sprite) => fruitRules(sprite)],
    ...fruits.map((kind): [string, SpriteRule] => [kind, (sprite) => fruitRules(sprite, kind)]),
    ...tiles.map(({ kind, variant }): [string, SpriteRule] => [
      kind,
      (sprite) => (variant ? twistRules(sprite, kind, shut, true) : floorRules(sprite, `.${kind}`)),
    ]),
    ...tiles
      .filter(({ variant }) => variant)
      .map(({ kind, variant, name }): [string, SpriteRule] => [
        name,
        (sprite) => twistRules(sprite, kind, `.${variant}${shut}`),
      ]),
    ['gate-open', (sprite) => twistRules(sprite, 'gate', '.open')],
  ]);
}

/** A fork's picture is of a hunting ghost. A pack's ghost stays itself when frightened or eaten, under a filter. */
function ghost(which: string): SpriteRule {
  return (sprite) =>
    sprite.root
      ? ghostRules(sprite, which, 'var(--mood-filter,none)') + moodRules(sprite, which)
      : ghostRules(sprite, `${which}:not(.frightened,.eaten)`, 'none');
}

/** Without a picture for `recovering`, this one flashes. */
function frightened(sprite: Sprite): string {
  const flash = { subject: '.ghost', where: `${RECOVERING}:not(.pacman)` };
  const filter = sprite.root ? 'var(--mood-filter)' : 'opacity(.4)';
  return (
    ghostRules(sprite, '.frightened', 'none') +
    rule(sprite, { ...flash, pseudo: '::after' }, `filter:${filter}`)
  );
}
