import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Tile } from '../../../maze/tiles';
import { checkbox, settingsOf } from '../fields';
import { type Brush, Brushes } from './brushes';
import { classesOf } from './picture';
import { PEN, type Tool, TOOLS } from './tools';

/** The choice of brush, tool and mirrors. */
export class Toolbox {
  tool = PEN;
  readonly brushes = new Brushes();
  mirrors = { leftRight: false, topBottom: false };

  constructor(private readonly onChange: () => void) {}

  pickTool(tool: Tool): void {
    this.tool = tool;
    this.onChange();
  }

  /** Picks the brush or tool of a shortcut key. Returns false if none has that key. */
  pickByKey({ key, code }: KeyboardEvent): boolean {
    const tool = TOOLS.find((one) => one.key === key.toUpperCase());
    // On some layouts the digits need Shift, so they are also known by their position.
    const names = [key.toUpperCase(), code.replace('Digit', '')];
    if (tool) this.pickTool(tool);
    else if (names.some((name) => this.brushes.pickByKey(name))) this.readyToPaint();
    else return false;
    return true;
  }

  /** `extras` go under the tools. A family's members are offered once the family is picked. */
  view(extras?: TemplateResult): TemplateResult {
    const { all, picked } = this.brushes;
    const mirror = settingsOf(this.mirrors, (change) => {
      this.mirrors = { ...this.mirrors, ...change };
      this.onChange();
    });
    const toolChip = (tool: Tool): TemplateResult =>
      chip(
        'shapes',
        tool === this.tool,
        () => this.pickTool(tool),
        html`<span>${tool.name}</span>`,
        tool.key,
      );
    return html`
      <fieldset id="brushes">
        <legend>Paint</legend>
        ${all.map((brush) => this.brushChip(brush))}
      </fieldset>
      <fieldset
        id="variants"
        aria-label=${picked.tiles[0].family ?? nothing}
        ?hidden=${picked.tiles.length < 2}
      >
        ${picked.tiles.map((tile) => this.variantChip(tile))}
      </fieldset>
      <fieldset id="shapes">
        <legend>Tool</legend>
        ${TOOLS.map(toolChip)}
      </fieldset>
      ${extras}
      <fieldset id="mirrors">
        <legend>Mirror strokes</legend>
        ${checkbox('Left-right', mirror('leftRight'), 'mirror-left-right')}
        ${checkbox('Top-bottom', mirror('topBottom'), 'mirror-top-bottom')}
      </fieldset>
    `;
  }

  private brushChip(brush: Brush): TemplateResult {
    const [{ name, family = name, shortcut }] = brush.tiles;
    const pick = (): void => {
      this.brushes.pick(brush);
      this.readyToPaint();
    };
    const label = html`${swatch(brush.symbol)}<span class="name">${family}</span>`;
    return chip('brushes', brush === this.brushes.picked, pick, label, shortcut);
  }

  private variantChip({ symbol, name }: Tile): TemplateResult {
    const pick = (): void => {
      this.brushes.picked.symbol = symbol;
      this.readyToPaint();
    };
    const label = html`${swatch(symbol)}<span class="unseen">${name}</span>`;
    return chip('variants', symbol === this.brushes.brush, pick, label, undefined, name);
  }

  /** Picking something to paint also picks the pen, if the tool is one that doesn't paint. */
  private readyToPaint(): void {
    this.pickTool(this.tool.cells ? this.tool : PEN);
  }
}

/** A radio button that looks like a chip, with the key that picks it. */
function chip(
  group: string,
  isPicked: boolean,
  pick: () => void,
  label: TemplateResult,
  key?: string,
  title?: string,
): TemplateResult {
  return html`<label class="chip" title=${title ?? nothing}>
    <input type="radio" name=${group} .checked=${live(isPicked)} @click=${pick} />
    ${label} ${key ? html`<kbd class="for-keyboard">${key}</kbd>` : nothing}
  </label>`;
}

function swatch(symbol: string): TemplateResult {
  return html`<span class="swatch"><span class=${classesOf(symbol)}></span></span>`;
}
