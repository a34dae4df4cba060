// What the bot's best run left and where it lost lives: as marks over the map, and as a key in words.
import { html, nothing, type TemplateResult } from 'lit-html';
import { groupBy, sortBy } from 'lodash-es';
import type { Leftover, Review } from '../../../bot/best-run';
import { describeLostLife } from '../../../bot/findings';
import type { Point } from '../../../maze/point';

/** Some cells of one row, side by side. */
interface Stretch extends Point {
  width: number;
}

/** The key's words for one of each kind of thing, and for several. */
const LEFT_KEY: Readonly<Record<Leftover['what'], readonly [one: string, several: string]>> = {
  dot: ['The dot that it left', 'The dots that it left'],
  thing: ['The needed thing that it left', 'The needed things that it left'],
  ghost: ['The ghost that it didn’t beat', 'The ghosts that it didn’t beat'],
  exit: ['The exit that it didn’t take', 'The exits that it didn’t take'],
};

export function marksOnMap({ left, lostLives }: Review): TemplateResult {
  const numbered = lostLives.map((life, index) => ({ ...life, number: index + 1 }));
  const byCell = Object.values(groupBy(numbered, ({ x, y }) => `${x},${y}`));
  return html`${stretchesOf(left).map(
    ({ x, y, width }) =>
      html`<i class="was-left" .style=${`--x: ${x}; --y: ${y}; --width: ${width}`}></i>`,
  )}${byCell.map(
    ([{ x, y, number }, ...more]) =>
      html`<i class="life-lost" .style=${`--x: ${x}; --y: ${y}`}
        >${number}${more.length > 0 ? '+' : ''}</i
      >`,
  )}`;
}

/** Each line goes to its mark, or to the first of its kind. */
export function keyToMarks(
  best: Review | undefined,
  goTo: (cell: Point) => void,
): TemplateResult | typeof nothing {
  if (!best || best.left.length + best.lostLives.length === 0) return nothing;
  const line = (mark: TemplateResult, text: string, { x, y }: Point): TemplateResult =>
    html`<li>${mark}<button @click=${() => goTo({ x, y })}>${text}</button></li>`;
  const ring = html`<i class="was-left" aria-hidden="true"></i>`;
  return html`<ul id="proof-key" class="problems" aria-label="Marks on the map">
    ${Object.values(groupBy(best.left, 'what')).map((all) => line(ring, describeKind(all), all[0]))}
    ${best.lostLives.map((life, index) =>
      line(html`<i class="life-lost">${index + 1}</i>`, describeLostLife(life), life),
    )}
  </ul>`;
}

function describeKind([{ what, x, y }, ...more]: readonly Leftover[]): string {
  const [one, several] = LEFT_KEY[what];
  const place = `row ${y + 1}, column ${x + 1}`;
  return more.length === 0 ? `${one}, at ${place}.` : `${several}. The first is at ${place}.`;
}

/** Neighbours share one mark, so that a large maze with thousands of dots left needs few elements. */
function stretchesOf(cells: readonly Point[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { x, y } of sortBy(cells, 'y', 'x')) {
    const last = stretches.at(-1);
    if (last?.y === y && last.x + last.width >= x) last.width = x + 1 - last.x;
    else stretches.push({ x, y, width: 1 });
  }
  return stretches;
}
