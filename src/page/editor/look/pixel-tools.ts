// The choice of tool, colour and mirror for drawing pixels. It carries over from one picture to the next.
import { html, nothing, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import { findKey, union, uniqBy } from 'lodash-es';
import { colorField, selectField } from '../fields';
import { colorName, type Ink, INKS, inksFor } from './colors';
import { options } from './controls';
import { type Easel, SIDES } from './easel';
import { blankFrame, flipped } from './frames';

/** Each icon is a path on a grid of 16 by 16. */
const TOOLS = {
  pen: { name: 'Pen', key: 'B', icon: 'M2 14l1-4 8-8 3 3-8 8zM9 4l3 3' },
  eraser: { name: 'Eraser', key: 'E', icon: 'M14 14H5l-3-4 8-8 4 4-7 8M6 6l4 4' },
  fill: { name: 'Fill', key: 'F', icon: 'M5 1l7 7-5.5 5.5-5-5L7 3M2 8h10M14 11v3' },
  picker: { name: 'Pick', key: 'I', icon: 'M2 14v-2l7-7 2 2-7 7zM8 3l5 5M11 5l3-3' },
  move: {
    name: 'Move',
    key: 'V',
    icon: 'M8 1v14M1 8h14M6 3l2-2 2 2M6 13l2 2 2-2M3 6L1 8l2 2M13 6l2 2-2 2',
  },
};
const MIRROR = { name: 'Mirror', key: 'M', icon: 'M8 1v2M8 7v2M8 13v2M5 4H2v8h3M11 4h3v8h-3' };
const FLIP = { name: 'Flip', key: 'H', icon: 'M6 3v10H1zM10 3v10h5z' };
const CLEAR = { name: 'Clear', icon: 'M2 4h12M6 4V2h4v2M4 4l1 10h6l1-10' };

export type PixelTool = keyof typeof TOOLS;

export class PixelTools {
  tool: PixelTool = 'pen';
  ink = INKS[0];
  isMirrored = false;
  /** The colours that have been drawn with. They stay on offer after their last pixel is gone. */
  private picked: Ink[] = [];

  constructor(private readonly redraw: () => void) {}

  /** Picking a colour also goes back to a tool that paints. */
  pickInk(ink: Ink): void {
    this.picked = uniqBy([...this.picked, ink], 'color');
    this.dip(ink);
  }

  /** Does what a shortcut key stands for, if anything. */
  press(key: string, easel: Easel): void {
    const name = key.toUpperCase();
    const tool = findKey(TOOLS, (one) => one.key === name) as PixelTool | undefined;
    const inks = this.inks(easel);
    const at = inks.findIndex(({ color }) => color === this.ink.color);
    if (tool) this.pickTool(tool);
    else if (name === MIRROR.key) this.toggleMirror();
    else if (name === FLIP.key) easel.draw(flipped(easel.rows));
    else if (name === 'C') this.pickInk(inks[(at + 1) % inks.length]);
  }

  toolsView(easel: Easel): TemplateResult {
    const tools = Object.entries(TOOLS).map(([id, tool]) => ({
      name: tool.name,
      face: face(tool),
      title: `${tool.name} (${tool.key})`,
      isPicked: id === this.tool,
      pick: () => this.pickTool(id as PixelTool),
    }));
    const size = {
      value: easel.side,
      set: (side = SIDES[0]) => (easel.resize(side), this.redraw()),
    };
    const clear = (): unknown => easel.draw(blankFrame(easel.side));
    return html`<div id="pixel-tools">
      ${options('pixel-tool', 'Drawing tool', tools)}
      <button
        id="pixel-mirror"
        title="Draw both halves at once (${MIRROR.key})"
        aria-pressed=${this.isMirrored}
        @click=${() => this.toggleMirror()}
      >
        ${face(MIRROR)}
      </button>
      <button
        id="pixel-flip"
        title="Flip left to right (${FLIP.key})"
        @click=${() => easel.draw(flipped(easel.rows))}
      >
        ${face(FLIP)}
      </button>
      <button id="pixel-clear" title="Clear this frame" @click=${clear}>${face(CLEAR)}</button>
      ${selectField('Size in pixels', size, union(SIDES, [easel.side]), { id: 'pixel-size', hidesLabel: true, labelOf: (side) => `${side} px` })}
    </div>`;
  }

  inksView(easel: Easel): TemplateResult {
    const inks = this.inks(easel).map((ink) => ({
      name: colorName(ink.color),
      title: colorName(ink.color),
      face: html`<i style=${styleMap({ background: ink.color })}></i>`,
      isPicked: ink.color === this.ink.color,
      pick: () => this.pickInk(ink),
    }));
    return options('pixel-colors', 'Colour', inks);
  }

  /** The fields that mix a new colour, and change the picked one wherever it is used. */
  mixersView(easel: Easel): TemplateResult {
    const { ink } = this;
    const add = (color = ink.color): void => this.dip({ key: 'x', color });
    const change = (color = ink.color, gesture?: unknown): void => {
      this.picked = this.picked.filter((one) => one.color !== ink.color);
      this.ink = { key: ink.key, color };
      easel.recolor(ink.color, color, gesture);
    };
    const isUsed = Object.values(easel.palette).includes(ink.color);
    return html`<div id="pixel-mixers" class="line" @change=${() => this.pickInk(this.ink)}>
      ${colorField('New colour', { set: add }, ink.color)}
      ${isUsed ? colorField('Change it in every picture', { set: change }, ink.color) : nothing}
    </div>`;
  }

  private inks({ palette }: Easel): Ink[] {
    return inksFor(palette, [...this.picked, this.ink]);
  }

  private dip(ink: Ink): void {
    this.ink = ink;
    this.pickTool(this.tool === 'fill' ? 'fill' : 'pen');
  }

  private pickTool(tool: PixelTool): void {
    this.tool = tool;
    this.redraw();
  }

  private toggleMirror(): void {
    this.isMirrored = !this.isMirrored;
    this.redraw();
  }
}

function face({ name, icon }: { name: string; icon: string }): TemplateResult {
  return html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon} /></svg>${name}`;
}
