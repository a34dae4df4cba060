import { type OwnTiles, tileTable } from '../../maze/own-tiles';
import { isPlain, isWall, PACMAN, type Tile } from '../../maze/tiles';

const SVG = 'http://www.w3.org/2000/svg';

/** Each layer's class, and the tiles that it draws. A later layer covers an earlier one. */
const LAYERS = Object.entries<(tile: Tile) => unknown>({
  'thumb-walls': isWall,
  'thumb-dots': ({ edible }) => edible,
  'thumb-twists': (tile) => !isPlain(tile) && !isWall(tile),
  'thumb-traps': ({ own }) => own?.deadly,
  'thumb-player': ({ symbol }) => symbol === PACMAN,
});

/** A small picture of a map. It is five paths, whatever the size of the map. */
export function thumbnail(map: readonly string[], legend?: OwnTiles): SVGElement {
  const tiles = [...tileTable(legend).values()];
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', `0 0 ${map[0].length} ${map.length}`);
  svg.setAttribute('class', 'thumbnail');
  svg.setAttribute('aria-hidden', 'true');
  for (const [name, draws] of LAYERS) {
    const symbols = tiles
      .filter(draws)
      .map(({ symbol }) => symbol)
      .join('');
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
