import { sortBy } from 'lodash-es';
import { TILES, WALL } from '../maze/tiles';
import { Component, element } from '../play/dom';
import { classesOf } from './picture';
import markup from './toolbox.html';
import { PEN, SELECT, type Tool, TOOLS } from './tools';

export interface ToolboxActions {
  pickTool(tool: Tool): void;
  cut(): void;
  copy(): void;
  paste(): void;
}

/** The choice of brush, tool and mirrors. */
export class Toolbox extends Component {
  brush = WALL;
  tool = PEN;
  readonly mirrors = { leftRight: false, topBottom: false };
  private readonly byKey = new Map<string, HTMLInputElement>();

  constructor(actions: ToolboxActions) {
    super(markup);
    const { part, mirrors } = this;
    for (const { symbol, name, shortcut } of sortBy(TILES, 'shortcut')) {
      if (!shortcut) continue;
      const swatch = element('span', 'swatch', element('span', classesOf(symbol)));
      this.addChip('brushes', shortcut, [swatch, element('span', 'name', name)], () => {
        this.brush = symbol;
        // Picking something to paint calls for a tool that paints.
        if (!this.tool.cells) this.pickTool(PEN);
      });
    }
    for (const tool of TOOLS) {
      this.addChip('shapes', tool.key, [tool.name], () => {
        this.tool = tool;
        part('clipboard').hidden = tool !== SELECT;
        actions.pickTool(tool);
      });
    }
    for (const name of ['cut', 'copy', 'paste'] as const) part(name).onclick = actions[name];
    const [across, down] = ['left-right', 'top-bottom'].map((axis) =>
      part<HTMLInputElement>(`mirror-${axis}`),
    );
    across.onchange = () => (mirrors.leftRight = across.checked);
    down.onchange = () => (mirrors.topBottom = down.checked);
  }

  pickTool({ key }: Tool): void {
    this.byKey.get(key)?.click();
  }

  /** Picks the brush or tool of a shortcut key. False if the key is none. */
  pickByKey({ key, code }: KeyboardEvent): boolean {
    // On some layouts the digits need Shift, so they go by position.
    const radio = this.byKey.get(key.toUpperCase()) ?? this.byKey.get(code.replace('Digit', ''));
    radio?.click();
    return radio !== undefined;
  }

  private addChip(group: string, key: string, label: (Node | string)[], pick: () => void): void {
    const radio = element('input');
    const isFirst = !this.part(group).querySelector('input');
    Object.assign(radio, { type: 'radio', name: group, checked: isFirst, onclick: pick });
    this.part(group).append(
      element('label', 'chip', radio, ...label, element('kbd', 'for-keyboard', key)),
    );
    this.byKey.set(key, radio);
  }
}
