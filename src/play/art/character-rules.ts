// The CSS that puts a sprite in place of Pacman or a ghost. Its variables and animations are in
// styles/game/pictures.css.
import {
  background,
  CLEAR,
  frameRules,
  type Image,
  type Place,
  rule,
  selectorOf,
  type Size,
  type Sprite,
  UNDRAWN,
  widthOf,
} from './sprite';

/** Where a character is drawn: see styles/game/characters.css. */
const DRAWN = ':not(.gliding .cell)';
export const RECOVERING = ':is(.flashing,:is(.calm,.hurried) .recovering)';

const CHARACTER: Size = [1.1, 1.45, 1.62];
const BOSS: Size = [1.65, 1.95, 2.3];
const EATEN: Size = [0.7, 1, 1.15];
/** An icon's size is in widths of its box, which is 1.4em. */
const ICON: Size = [0.7, 1, 1];

/** A fork's eater turns, as the stock one does. A pack's stays upright, and is only mirrored. */
export function pacmanRules(sprite: Sprite): string {
  const drawn = { subject: '.pacman', where: DRAWN };
  const picture: Place = { ...drawn, pseudo: '::after' };
  const pose = sprite.root
    ? ['inset:-50%', 'rotate:none', 'pointer-events:none', 'filter:var(--rival-filter,none)']
    : ['inset:-28%'];
  const paint = (image: Image): string[] => figure(sprite, image, CHARACTER);
  const life: Place = { subject: 'span', where: '#lives>*' };
  const selector = selectorOf(sprite, picture);
  const moving = { ...picture, where: `${DRAWN}:not(.stopped):is(.smooth *)` };
  const dying = `${DRAWN}:is(.smooth #maze:is([data-game=dying],[data-game=lost]) *):not(.rival *)`;
  return [
    rule(sprite, { ...drawn, pseudo: '::before' }, ...UNDRAWN),
    rule(sprite, picture, ...pose, CLEAR, 'transform-origin:50%', 'border-radius:0'),
    frameRules(sprite, picture, paint, { beat: 'characters', resting: '.stopped' }),
    rule(sprite, life, ...icon(sprite.frames[0]), 'border-radius:0', 'clip-path:none', 'scale:1'),
    // These must give way to the stock rules for his death and for the start of a life.
    `${outweighing(selector)}{transform:none}`,
    `${outweighing(selectorOf(sprite, moving))}{animation:${gaitOf(sprite)}}`,
    rule(sprite, { ...picture, where: dying }, 'animation-name:tumble'),
  ].join('');
}

/**
 * The picture takes the face's place, since the body is mirrored as it ripples.
 * `filter` is what a fright or being eaten does to the picture.
 */
export function ghostRules(sprite: Sprite, which: string, filter: string): string {
  const drawn = { subject: '.ghost', where: `${which}:not(.pacman)${DRAWN}` };
  const picture: Place = { ...drawn, pseudo: '::after' };
  const body: Place = { ...drawn, pseudo: '::before' };
  const paint = (image: Image): string[] => figure(sprite, image, CHARACTER);
  if (!sprite.root) {
    return (
      rule(sprite, body, ...UNDRAWN) +
      rule(sprite, picture, ...paint(sprite.frames[0]), `filter:${filter}`)
    );
  }
  const resting = '.asleep,.frozen';
  const boss = { ...picture, where: `${drawn.where}.boss` };
  const moving = { ...picture, where: `${drawn.where}:is(.smooth *):not(${resting})` };
  const bossSize = (image: Image): string[] => [`background-size:${widthOf(image, BOSS)}`];
  return [
    rule(sprite, body, ...UNDRAWN),
    rule(sprite, picture, 'inset:-100%', `filter:${filter}`, 'pointer-events:none'),
    frameRules(sprite, picture, paint, { beat: 'characters', resting }),
    frameRules(sprite, boss, bossSize, { beat: 'characters', resting }),
    `${selectorOf(sprite, moving)}{animation:${gaitOf(sprite)}}`,
  ].join('');
}

/** A ghost that keeps its own picture shrinks when eaten. In a fright it sweats, in case it was blue to begin with. */
export function moodRules(sprite: Sprite, which: string): string {
  const where = `${which}.frightened:not(.pacman)${DRAWN}`;
  const eaten: Place = {
    subject: '.ghost',
    where: `${which}.eaten:not(.pacman)`,
    pseudo: '::after',
  };
  const shrunk = rule(sprite, eaten, `background-size:${widthOf(sprite.frames[0], EATEN)}`);
  return (
    shrunk +
    rule(
      sprite,
      { subject: '.ghost', where, pseudo: '::before' },
      "content:''",
      'z-index:1',
      'inset:-48% 78% 88% -38%',
      'background:var(--sweat) center/contain no-repeat',
      'mask:none',
      'animation-duration:0s',
    )
  );
}

/** Paints one of the small pictures in the score line. */
export function icon(image: Image): string[] {
  return [CLEAR, ...background(image, image.side ? widthOf(image, ICON, '1.4em') : 'contain')];
}

/** Pixel art is drawn facing right. Nearly every emoji that is seen from the side faces left. */
function figure({ root }: Sprite, image: Image, size: Size): string[] {
  if (!root) return background(image, 'contain');
  const mirror = image.isPixelArt ? '--if-left' : '--if-right';
  return [...background(image, widthOf(image, size)), `scale:var(${mirror},1) 1`];
}

/** How a picture moves as it walks. One with frames has a gait of its own. */
function gaitOf({ frames, root }: Sprite): string {
  if (frames.length > 1) return 'none';
  if (!root) return 'squash .13s ease-in-out infinite alternate';
  return `${frames[0].isPixelArt ? 'hop' : 'waddle'} .4s step-end infinite`;
}

/** Makes a selector outweigh the stock ones that have only classes, but none that has an id. */
function outweighing(selector: string): string {
  return selector.replace('.pacman', '.pacman'.repeat(5));
}
