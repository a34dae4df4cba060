// The CSS that puts a dropped-in picture in place of each part of the art.
import { uniq } from 'lodash-es';
import { DRAWN_GHOSTS } from '../../engine/ghost-roles';
import type { Sources } from './fork';
import type { Picture } from './sprites';

type Rule = (picture: Picture) => string;

/** Where a character is drawn: see styles/game/characters.css. */
const DRAWN = ':not(.gliding .cell)';
const RECOVERING = '.flashing, :is(.calm, .hurried) .recovering';

/** Each sprite's name and rule. Where two apply, the later wins, so general names come first. */
export function spriteRules({ RULE_SETS, TWISTS, site }: Sources): Map<string, Rule> {
  const levels = [...RULE_SETS, ...Object.values(site.packs)].flatMap(({ levels }) => levels);
  const ghosts = [...RULE_SETS, ...levels].flatMap(({ ghosts }) => ghosts ?? []);
  const ids = uniq([
    ...DRAWN_GHOSTS,
    ...ghosts.map((ghost) => String(typeof ghost === 'string' ? ghost : ghost?.id)),
  ]);
  const fruits = uniq(RULE_SETS.flatMap(({ fruit }) => fruit?.kinds ?? []));
  const tiles = TWISTS.map(({ className }) => className.split(' '));
  const hunting = ':not(.frightened, .eaten)';
  return new Map<string, Rule>([
    ['pacman', pacman],
    ['ghost', ghost(hunting)],
    ...ids.map((id): [string, Rule] => [
      `ghost-${id.toLowerCase()}`,
      ghost(`:is(.ghost-${id}, .ghost-${id} > *)${hunting}`),
    ]),
    ['frightened', (picture) => ghost('.frightened')(picture) + fadeWhileRecovering()],
    ['recovering', ghost(RECOVERING, 'filter:none')],
    ['eaten', ghost('.eaten')],
    ['dot', (picture) => rule(on('.dot'), paint(picture, '60%'))],
    ['energizer', (picture) => rule(on('.energizer'), paint(picture))],
    ['fruit', fruit(fruits)],
    ...fruits.map((kind): [string, Rule] => [kind, fruit([kind])]),
    ...tiles.map(([kind, variant]): [string, Rule] => [
      kind,
      variant ? tile(`.${kind}:not(.open)`, MARKED) : floor(`.${kind}`),
    ]),
    // `teleporter pair-1` is `teleporter-1`. Such a picture needs no mark, and isn't turned.
    ...tiles
      .filter(([, variant]) => variant)
      .map(([kind, variant]): [string, Rule] => [
        `${kind}-${variant.split('-').at(-1)}`,
        tile(`.${kind}.${variant}:not(.open)`, 'content:none', 'rotate:none'),
      ]),
    ['gate-open', tile('.gate.open', 'content:none')],
  ]);
}

/** High contrast keeps the art that was drawn for it. `:where` leaves order alone to decide. */
function on(selector: string): string {
  return `:where(${selector}):where(:not(.high-contrast *))`;
}

/** Each declaration is `!important`, so that it wins over the built-in art in any stylesheet. */
function rule(selector: string, ...declarations: string[]): string {
  return `${selector}{${declarations.join(';').replace(/;(?!base64,)|$/g, '!important;')}}`;
}

function paint({ url, isPixelArt }: Picture, size = 'contain'): string {
  const rendering = isPixelArt ? 'pixelated' : 'auto';
  return `background:${url} center/${size} no-repeat;image-rendering:${rendering}`;
}

/** Pacman's upper half already turns with him, so it grows into the whole picture. */
function pacman(picture: Picture): string {
  const drawn = on(`.pacman${DRAWN}`);
  const moving = `.smooth .pacman:not(.stopped, .gliding .cell)${on('*')}::after`;
  return [
    rule(`${drawn}::before`, 'content:none'),
    rule(`${drawn}::after`, 'inset:-28%;transform-origin:50%'),
    rule(`${drawn}::after,${on('#lives > *')}`, paint(picture), 'border-radius:0;clip-path:none'),
    // These two must give way to the animation of his death.
    `.pacman${DRAWN}${on('*')}::after{transform:none}`,
    `${moving}{animation-name:squash}@keyframes squash{to{transform:scaleY(.86)}}`,
  ].join('');
}

/** The picture takes the face's place, since the body is mirrored as it ripples. */
function ghost(selector: string, ...more: string[]): Rule {
  const drawn = on(`.ghost:is(${selector}):not(.pacman)${DRAWN}`);
  return (picture) =>
    rule(`${drawn}::before`, 'content:none') + rule(`${drawn}::after`, paint(picture), ...more);
}

function fadeWhileRecovering(): string {
  return rule(`${on(`.ghost:is(${RECOVERING}):not(.pacman)`)}::after`, 'filter:opacity(.4)');
}

function fruit(kinds: readonly string[]): Rule {
  const selector = on(kinds.map((kind) => `.${kind}`).join());
  return ({ url, isPixelArt }) =>
    rule(selector, `--fruit:${url}`, `image-rendering:${isPixelArt ? 'pixelated' : 'auto'}`);
}

/** One picture for all pairs or locks keeps their digit or letter, which must show on anything. */
const MARKED = 'color:#fff;text-shadow:0 0 8px #000,0 0 8px #000,0 0 12px #000;translate:none';

/** A tile that styles/tiles.css draws as a shape, with a mark on it. */
function tile(selector: string, mark: string, ...more: string[]): Rule {
  const drawn = on(`${selector}:is(.gliding .cell, :not(.pacman, .ghost))`);
  return (picture) =>
    rule(`${drawn}::before`, paint(picture), 'inset:-15%;mask:none;animation:none', ...more) +
    rule(`${drawn}::after`, mark);
}

/** A tile that is its cell's background. */
function floor(selector: string): Rule {
  return (picture) =>
    rule(on(selector), paint(picture, '100% 100%'), 'border-radius:0;box-shadow:none');
}
