import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Tile } from '../../../maze/tiles';
import { symbolOfGhost } from '../cast/cast-edits';
import { ghostCalled, ghostName } from '../cast/ghosts-in-play';
import type { DrawnLevel } from '../draft/draft-level';
import { checkbox, settingsOf } from '../fields';
import { type Brush, Brushes, isOwn, OWN_KEY } from './brushes';
import { ghostSwatch, tileSwatch } from './swatches';
import { EYEDROPPER, NO_UP, PEN, type Tool, TOOLS } from './tools';

/** The choice of brush, tool and mirrors. */
export class Toolbox {
  tool = PEN;
  readonly brushes = new Brushes();
  mirrors = { leftRight: false, topBottom: false };
  onBrushPicked: () => unknown = () => undefined;
  /** Called when a member of the cast is picked that has no symbol to paint with yet. */
  onGhostPicked: (id: string) => unknown = () => undefined;
  /** The tool to paint with next. The eyedropper leaves it as it was. */
  private paintingTool = PEN;

  constructor(private readonly onChange: () => void) {}

  pickTool(tool: Tool): void {
    this.tool = tool;
    if (tool !== EYEDROPPER) this.paintingTool = tool.cells ? tool : PEN;
    this.onChange();
  }

  pickSymbol(symbol: string): void {
    this.brushes.pickSymbol(symbol);
    this.readyToPaint();
  }

  /** Picks the brush or tool of a shortcut key. A fork's tile keeps its key, even if a tool has it too. Returns false if none has that key. */
  pickByKey({ key, code }: KeyboardEvent): boolean {
    const tool = TOOLS.find((one) => one.key === key.toUpperCase());
    // On some layouts the digits need Shift, so they are also known by their position.
    const names = [key.toUpperCase(), code.replace('Digit', '')];
    if (names.some((name) => this.brushes.pickByKey(name))) this.readyToPaint();
    else if (tool) this.pickTool(tool);
    else return false;
    return true;
  }

  /** `adders` follow the brushes, and `extras` follow the tools. A family's members are offered once the family is picked. */
  view(level: DrawnLevel, adders?: TemplateResult, extras?: TemplateResult): TemplateResult {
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
        ${all.map((brush) => (isOwn(brush) ? nothing : this.brushChip(brush)))}
        ${this.ownChips(level)} ${adders}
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
        ${TOOLS.filter((tool) => tool !== NO_UP || tool === this.tool).map(toolChip)}
      </fieldset>
      ${extras}
      <fieldset id="mirrors">
        <legend>Mirror strokes</legend>
        ${checkbox('Left-right', mirror('leftRight'), 'mirror-left-right')}
        ${checkbox('Top-bottom', mirror('topBottom'), 'mirror-top-bottom')}
      </fieldset>
    `;
  }

  /** The brushes of the legend, and one for each member of the cast that has no row in it yet. */
  private ownChips(level: DrawnLevel): TemplateResult[] {
    const ghostLabel = (id: string): TemplateResult => {
      const ghost = ghostCalled(level, id);
      return html`${ghostSwatch(ghost)}<span class="name own-name">${ghostName(ghost)}</span>`;
    };
    const painted = this.brushes.all.filter(isOwn).map((brush, index) => {
      const { ghost } = brush.tiles[0].own ?? {};
      return this.brushChip(
        brush,
        ghost ? ghostLabel(ghost) : undefined,
        index === 0 ? OWN_KEY : undefined,
      );
    });
    const unpainted = Object.keys(level.cast ?? {})
      .filter((id) => !symbolOfGhost(level, id))
      .map((id) => chip('brushes', false, () => this.onGhostPicked(id), ghostLabel(id)));
    return [...painted, ...unpainted];
  }

  private brushChip(brush: Brush, ownLabel?: TemplateResult, key?: string): TemplateResult {
    const [{ name, family = name, shortcut = key }] = brush.tiles;
    const tile = brush.tiles.find(({ symbol }) => symbol === brush.symbol) ?? brush.tiles[0];
    const pick = (): void => {
      this.brushes.pick(brush);
      this.readyToPaint();
    };
    const label =
      ownLabel ??
      html`${tileSwatch(tile)}<span class="name ${tile.own ? 'own-name' : ''}">${family}</span>`;
    return chip('brushes', brush === this.brushes.picked, pick, label, shortcut);
  }

  private variantChip(tile: Tile): TemplateResult {
    const { symbol, name } = tile;
    const label = html`${tileSwatch(tile)}<span class="unseen">${name}</span>`;
    const pick = (): void => this.pickSymbol(symbol);
    return chip('variants', symbol === this.brushes.brush, pick, label, undefined, name);
  }

  /** Picking something to paint also goes back to the last tool that paints. */
  private readyToPaint(): void {
    this.onBrushPicked();
    this.pickTool(this.paintingTool);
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
