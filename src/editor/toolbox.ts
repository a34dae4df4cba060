import type { Point } from '../maze/point';
import { DOOR, DOT, EMPTY, ENERGIZER, FRUIT, GHOST, PLAYER, TUNNEL, WALL } from '../maze/symbols';
import { byId, element } from '../page/dom';
import { box, line, type Mirrors, rectangle } from './drawing';

/** Each symbol's name, and the classes that draw it. */
export const BRUSHES = new Map([
  [WALL, { name: 'Wall', look: 'wall' }],
  [DOT, { name: 'Dot', look: 'dot' }],
  [ENERGIZER, { name: 'Energizer', look: 'energizer' }],
  [EMPTY, { name: 'Floor', look: '' }],
  [PLAYER, { name: 'Player', look: 'as-pacman as-stopped' }],
  [GHOST, { name: 'Ghost', look: 'as-ghost as-red' }],
  [DOOR, { name: 'Door', look: 'door' }],
  [TUNNEL, { name: 'Slow', look: 'slow' }],
  [FRUIT, { name: 'Fruit', look: 'fruit cherries' }],
]);

export interface Tool {
  readonly name: string;
  readonly key: string;
  /** The cells that a drag paints, given the cells that it has passed. Null scrolls instead. */
  readonly cells: ((path: readonly Point[]) => readonly Point[]) | null;
}

const fromEndToEnd =
  (shape: (from: Point, to: Point) => Point[]): Tool['cells'] =>
  (path) =>
    shape(path[0], path[path.length - 1]);

export const PEN: Tool = { name: 'Pen', key: 'B', cells: (path) => path };
const TOOLS: readonly Tool[] = [
  PEN,
  { name: 'Line', key: 'L', cells: fromEndToEnd(line) },
  { name: 'Rectangle', key: 'R', cells: fromEndToEnd(rectangle) },
  { name: 'Block', key: 'K', cells: fromEndToEnd(box) },
  { name: 'Scroll', key: 'H', cells: null },
];

/** The choice of brush, tool and mirrors. */
export class Toolbox {
  brush = WALL;
  tool = PEN;
  private readonly byKey = new Map<string, HTMLInputElement>();

  constructor() {
    [...BRUSHES].forEach(([symbol, { name, look }], index) => {
      const swatch = element('span', 'swatch', element('span', look));
      this.addChip(
        'brushes',
        String(index + 1),
        [swatch, element('span', 'name', name)],
        () => (this.brush = symbol),
      );
    });
    for (const tool of TOOLS) {
      this.addChip('shapes', tool.key, [tool.name], () => {
        this.tool = tool;
        byId('easel').classList.toggle('scrolling', !tool.cells);
      });
    }
  }

  get mirrors(): Mirrors {
    const isOn = (id: string): boolean => byId<HTMLInputElement>(id).checked;
    return { leftRight: isOn('mirror-left-right'), topBottom: isOn('mirror-top-bottom') };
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
    const isFirst = !byId(group).querySelector('input');
    Object.assign(radio, { type: 'radio', name: group, checked: isFirst, onchange: pick });
    byId(group).append(
      element('label', 'chip', radio, ...label, element('kbd', 'for-keyboard', key)),
    );
    this.byKey.set(key, radio);
  }
}
