import { Component, element } from '../../../play/dom';
import { radioChip } from './chip';
import { Brushes } from './brushes';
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
  tool = PEN;
  // Picking something to paint calls for a tool that paints.
  readonly palette = new Brushes(() => this.tool.cells || this.pickTool(PEN));
  readonly mirrors = { leftRight: false, topBottom: false };
  private readonly byKey = new Map<string, HTMLInputElement>();

  constructor(actions: ToolboxActions) {
    super(markup);
    const { part, mirrors } = this;
    this.root.prepend(...this.palette.parts);
    for (const tool of TOOLS) {
      const pick = (): void => {
        this.tool = tool;
        part('clipboard').hidden = tool !== SELECT;
        actions.pickTool(tool);
      };
      const { root, radio } = radioChip('shapes', [element('span', '', tool.name)], pick, tool.key);
      radio.checked = tool === this.tool;
      part('shapes').append(root);
      this.byKey.set(tool.key, radio);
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
    const tool = this.byKey.get(key.toUpperCase());
    tool?.click();
    // On some layouts the digits need Shift, so they go by position.
    const names = [key.toUpperCase(), code.replace('Digit', '')];
    return tool !== undefined || names.some((name) => this.palette.pickByKey(name));
  }
}
