// The CSS that puts a sprite in place of a dot, a fruit, a twist or a tile of a legend. Its variables
// and animations are in styles/game/pictures.css.
import { type OwnTile, symbolClass } from '../../maze/own-tiles';
import { icon } from './character-rules';
import {
  background,
  CLEAR,
  frameRules,
  type Image,
  type Place,
  rule,
  type Size,
  type Sprite,
  UNDRAWN,
  widthOf,
} from './sprite';

/** A cell that draws a character needs both of its pseudo-elements for that. */
const VACANT = ':is(.gliding .cell,:not(.pacman,.ghost))';

const DOT: Size = [0.4, 0.6, 0.8];
const ENERGIZER: Size = [1, 1.2, 1.6];
const FRUIT: Size = [1, 1.4, 1.6];
const THING: Size = [0.95, 1.25, 1.45];
const THING_ON_GROUND: Size = [0.7, 0.9, 1.1];

export function dotRules(sprite: Sprite): string {
  const size = (image: Image): string => (image.side ? widthOf(image, DOT) : '60%');
  const paint = (image: Image): string[] => background(image, size(image));
  return frameRules(sprite, { subject: '.dot' }, paint, { beat: 'dots' });
}

/** A pack's energizer is wider than its cell. Throbbing would blur pixel art, so that hops instead. */
export function energizerRules(sprite: Sprite): string {
  const place = { subject: '.energizer' };
  const [first, second] = sprite.frames;
  if (!sprite.root) return rule(sprite, place, ...background(first, 'contain'));
  const motion = second
    ? ['animation-name:none']
    : first.isPixelArt
      ? ['animation-name:hop', 'animation-timing-function:step-end', 'animation-direction:normal']
      : [];
  return (
    rule(sprite, place, 'background-image:none', 'border:0 solid', 'scale:none', ...motion) +
    frameRules(sprite, place, (image) => spilling(image, ENERGIZER))
  );
}

/** The rules for one kind of fruit or, without a kind, for all. */
export function fruitRules(sprite: Sprite, kind?: string): string {
  const where = kind ? `.${kind}` : '';
  return (
    frameRules(sprite, { subject: '.fruit', where }, (image) => spilling(image, FRUIT)) +
    rule(sprite, { subject: 'span', where: `#fruits>*${where}` }, ...icon(sprite.frames[0]))
  );
}

/** A twist that styles/tiles.css draws as a shape. A general picture is turned, and keeps its digit or letter. */
export function twistRules(sprite: Sprite, kind: string, which: string, isGeneral = false): string {
  const drawn = { subject: `.${kind}`, where: which + VACANT };
  const shape: Place = { ...drawn, pseudo: '::before' };
  const paint = (image: Image): string[] =>
    background(image, sprite.root ? widthOf(image, THING) : 'contain');
  const mark = isGeneral
    ? ['content:var(--mark)', 'color:#fff', 'text-shadow:0 0 8px #000,0 0 8px #000,0 0 12px #000']
    : ['content:none'];
  // A pack's picture is small, so its mark moves to a corner.
  const markPlace = sprite.root ? ['translate:10% 10%', 'scale:.17'] : ['translate:none'];
  return [
    rule(
      sprite,
      shape,
      `inset:${sprite.root ? '-50%' : '-15%'}`,
      CLEAR,
      'mask:none',
      'animation:none',
    ),
    rule(sprite, shape, `rotate:${isGeneral ? 'var(--heading)' : 'none'}`, 'pointer-events:none'),
    frameRules(sprite, shape, paint),
    rule(sprite, { ...drawn, pseudo: '::after' }, ...mark, ...markPlace),
  ].join('');
}

/** A tile that is its cell's background. It fills the cell, so that neighbours join without a seam. */
export function floorRules(sprite: Sprite, subject: string): string {
  return (
    rule(sprite, { subject }, CLEAR, 'border-radius:0', 'box-shadow:none') +
    frameRules(sprite, { subject }, (image) => background(image, '100% 100%'))
  );
}

export function ownTileRules(sprite: Sprite, symbol: string, own: OwnTile): string {
  const subject = `.${symbolClass(symbol)}`;
  if (own.take) return thingRules(sprite, subject);
  if (own.exit || own.effect || own.pulse) return fixtureRules(sprite, subject, own);
  const layers = (['::before', '::after'] as const).map((pseudo) =>
    rule(sprite, { subject, where: VACANT, pseudo }, ...UNDRAWN),
  );
  return floorRules(sprite, subject) + layers.join('');
}

/** The picture is of the thing alone. The ground that it lies on keeps its stock picture, and stays when it is taken. */
function thingRules(sprite: Sprite, subject: string): string {
  const where = `:is(.take-optional,.take-needed)${VACANT}`;
  const thing: Place = { subject, where, pseudo: '::after' };
  const onGround = { ...thing, where: `${where}.on-ground` };
  const halo: Place = { subject, where: `${where}:not(.on-ground)`, pseudo: '::before' };
  return [
    rule(sprite, halo, 'inset:-40%', 'mask:none', 'background:var(--halo,none)'),
    rule(sprite, thing, ...BARE),
    frameRules(sprite, thing, (image) => background(image, widthOf(image, THING))),
    frameRules(sprite, onGround, (image) => [`background-size:${widthOf(image, THING_ON_GROUND)}`]),
    rule(sprite, { ...onGround, where: `${onGround.where}.take-needed` }, 'filter:var(--gilded)'),
  ].join('');
}

/** An exit, a pad or a pulsing trap. A badge over the picture, and a filter on it, tell its state. */
function fixtureRules(sprite: Sprite, subject: string, { exit, effect }: OwnTile): string {
  const picture: Place = { subject, where: VACANT, pseudo: '::before' };
  const size = (image: Image): string => (exit || effect ? widthOf(image, THING) : 'var(--cell)');
  const still = sprite.frames[0].isPixelArt ? ['animation:none'] : [];
  return [
    rule(sprite, picture, ...BARE, 'mask:none', 'filter:var(--state-filter,none)', ...still),
    frameRules(sprite, picture, (image) => background(image, size(image)), {
      resting: '.trap-off,.exit:not(.open)',
    }),
    rule(
      sprite,
      { ...picture, pseudo: '::after' },
      ...BARE,
      'background:var(--badge,none) center/75% no-repeat',
    ),
  ].join('');
}

/** Clears a layer of a legend's tile of its symbol, and makes it two cells wide. */
const BARE = [
  "content:''",
  CLEAR,
  'inset:-50%',
  'padding:0',
  'scale:none',
  'transform:none',
  'pointer-events:none',
];

/** Paints an image that is wider than its cell. A border image can reach outside its box. */
function spilling(image: Image, size: Size): string[] {
  const outset = `max(0px,(${widthOf(image, size)} - var(--cell))/2)`;
  return [
    `border-image:${image.url} 0 fill/0/${outset}`,
    `image-rendering:${image.isPixelArt ? 'pixelated' : 'auto'}`,
  ];
}
