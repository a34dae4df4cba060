import { isEdible, isTwist, PACMAN, SYMBOLS, WALL } from '../../maze/tiles';

const SVG = 'http://www.w3.org/2000/svg';

/** Each layer's class, and the symbols that it draws. */
const LAYERS = Object.entries({
  'thumb-walls': WALL,
  'thumb-dots': [...SYMBOLS].filter(isEdible).join(''),
  'thumb-twists': [...SYMBOLS].filter(isTwist).join(''),
  'thumb-player': PACMAN,
});

/** A small picture of a map. It is four paths, whatever the size of the map. */
export function thumbnail(map: readonly string[]): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', `0 0 ${map[0].length} ${map.length}`);
  svg.setAttribute('class', 'thumbnail');
  svg.setAttribute('aria-hidden', 'true');
  for (const [name, symbols] of LAYERS) {
    const path = svg.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('class', name);
    path.setAttribute('d', map.map((row, y) => runsIn(row, y, symbols)).join(''));
  }
  return svg;
}

/** A rectangle for each run of the symbols in a row. */
function runsIn(row: string, y: number, symbols: string): string {
  let path = '';
  for (let x = 0; x < row.length; x++) {
    const start = x;
    while (x < row.length && symbols.includes(row[x])) x++;
    if (x > start) path += `M${start} ${y}h${x - start}v1H${start}z`;
  }
  return path;
}
