import { element, setVariables } from '../dom';

/** Black text has more contrast than white on a colour of more than this luminance. */
const LIGHT = 0.179;
/** Above this, the colours that were chosen for a night sky need help to stand out. */
const BRIGHT = 0.03;

/** Gives a game its level's background, or takes it away. styles/game/ground.css does the rest. */
export function showGround(root: HTMLElement, color: string | undefined): void {
  const channels = color === undefined ? null : channelsOf(root, color);
  const luminance = channels ? luminanceOf(channels) : 0;
  root.classList.toggle('own-ground', channels !== null);
  root.classList.toggle('bright-ground', luminance > BRIGHT);
  const ink = luminance > LIGHT ? '#000' : '#fff';
  setVariables(root, {
    'level-ground': channels ? `rgb(${channels.join()})` : undefined,
    'level-ink': channels ? ink : undefined,
  });
}

/** A colour's red, green and blue, without its alpha. The browser knows the names of colours. */
function channelsOf(root: HTMLElement, color: string): number[] | null {
  const probe = root.appendChild(element('span'));
  Object.assign(probe.style, { color, forcedColorAdjust: 'none' });
  const numbers = getComputedStyle(probe).color.match(/[\d.]+/g);
  probe.remove();
  return numbers && numbers.slice(0, 3).map(Number);
}

/** A colour's luminance, from 0 for black to 1 for white. The formula is close to WCAG's. */
function luminanceOf(channels: number[]): number {
  const [red, green, blue] = channels.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
