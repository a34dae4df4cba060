import { html, type TemplateResult } from 'lit-html';
import { capitalize, inRange, isEqual } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../../../maze/limits';
import type { OwnTiles } from '../../../maze/own-tiles';
import type { Point } from '../../../maze/point';
import { numberField, settingsOf } from '../fields';
import type { Workspace } from '../workspace';
import { fillWithDots, mirror, type Rows } from './drawing';
import { moveSide, resize, type Side } from './resize';
import { type Turn, turned, TURNS } from './turns';

const SIDES: readonly Side[] = ['left', 'right', 'top', 'bottom'];
const SIDE_FIELD = { min: MIN_SIDE, max: MAX_SIDE, hidesLabel: true };

/** The buttons that flip and rotate the whole maze, or the selection. */
export function turnButtons(
  what: 'maze' | 'selection',
  press: (turn: Turn) => void,
): TemplateResult[] {
  return TURNS.map(
    (turn) =>
      html`<button
        id="${turn.id}-${what}"
        class="third"
        title="${turn.name} (${turn.key})"
        @click=${() => press(turn)}
      >
        ${turn.label}
      </button>`,
  );
}

/** The controls that change the whole map at once: mirror, fill, flip, rotate, resize, grow and trim. */
export class MapActions {
  /** Resizes in a row all start from one drawing, so that growing again brings back what was cut. */
  private resizing: { original: Rows; result: Rows; legend?: OwnTiles } | null = null;

  constructor(private readonly workspace: Workspace) {}

  view(): TemplateResult {
    const { draft } = this.workspace;
    const { map, legend } = draft.played;
    const size = settingsOf({ width: map[0].length, height: map.length }, (change) =>
      this.resize(change),
    );
    const sideButtons = (side: Side): TemplateResult =>
      html`<span class="side">
        <span>${capitalize(side)}</span>
        <button aria-label="Trim the ${side}" @click=${() => this.moveSide(side, -1)}>−</button>
        <button aria-label="Grow the ${side}" @click=${() => this.moveSide(side, 1)}>+</button>
      </span>`;
    return html`
      <fieldset>
        <legend>Whole maze</legend>
        <button id="copy-left" @click=${() => draft.draw(mirror(map, 'leftRight', legend))}>
          Copy left half
        </button>
        <button id="copy-top" @click=${() => draft.draw(mirror(map, 'topBottom', legend))}>
          Copy top half
        </button>
        <button id="fill-dots" @click=${() => draft.draw(fillWithDots(map, legend))}>
          Fill with dots
        </button>
        ${turnButtons('maze', (turn) => this.turn(turn))}
      </fieldset>
      <fieldset id="sides">
        <legend>Size</legend>
        <span class="size">
          ${numberField('Width', size('width'), { id: 'map-width', ...SIDE_FIELD })} ×
          ${numberField('Height', size('height'), { id: 'map-height', ...SIDE_FIELD })}
        </span>
        ${SIDES.map(sideButtons)}
      </fieldset>
    `;
  }

  turn(turn: Turn): void {
    const { draft } = this.workspace;
    const { map, legend } = draft.played;
    draft.draw(turned(map, turn, legend), null, (cell) => turn.place(cell, map));
  }

  private resize({ width, height }: { width?: number; height?: number }): void {
    const { draft } = this.workspace;
    const { map, legend } = draft.played;
    const last = this.resizing;
    const original = last?.result === map && isEqual(last.legend, legend) ? last.original : map;
    draft.draw(resize(original, width ?? map[0].length, height ?? map.length, legend));
    this.resizing = { original, result: draft.level.map, legend };
  }

  private moveSide(side: Side, by: 1 | -1): void {
    const { workspace } = this;
    const { map, legend } = workspace.draft.played;
    const rows = moveSide(map, side, by, legend);
    const fits = [rows.length, rows[0].length].every((cells) =>
      inRange(cells, MIN_SIDE, MAX_SIDE + 1),
    );
    const shift = ({ x, y }: Point): Point => ({
      x: side === 'left' ? x + by : x,
      y: side === 'top' ? y + by : y,
    });
    if (fits) workspace.draft.draw(rows, null, shift);
    else workspace.say(`A maze has ${MIN_SIDE} to ${MAX_SIDE} cells a side.`);
  }
}
