import { clamp, sortBy } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import type { Point } from '../maze/point';
import { TILES, WALL } from '../maze/tiles';
import { Component, element } from '../play/dom';
import type { Draft } from './draft';
import { box, fillWithDots, line, mirror, rectangle, resize, type Rows } from './drawing';
import markup from './toolbox.html';

const START_CLASSES = {
  pacman: 'pacman stopped',
  ghost: 'ghost ghost-red',
  fruit: 'fruit cherries',
};

/** The classes that draw a symbol in the editor, which also shows what a game leaves bare. */
export function classesOf(symbol: string): string {
  const { start, slowsGhosts, className = '' } = TILES.find((tile) => tile.symbol === symbol) ?? {};
  if (start) return START_CLASSES[start];
  return className || (slowsGhosts ? 'slow' : '');
}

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

/** The choice of brush, tool and mirrors, and the buttons that change the whole map at once. */
export class Toolbox extends Component {
  brush = WALL;
  tool = PEN;
  readonly mirrors = { leftRight: false, topBottom: false };
  private readonly byKey = new Map<string, HTMLInputElement>();
  private readonly width = this.part<HTMLInputElement>('map-width');
  private readonly height = this.part<HTMLInputElement>('map-height');
  /** Resizes in a row all start from one drawing, so that growing again brings back what was cut. */
  private resizing: { original: Rows; result: Rows } | null = null;

  constructor(
    private readonly draft: () => Draft,
    onPickTool: (tool: Tool) => void,
  ) {
    super(markup);
    for (const { symbol, name, shortcut } of sortBy(TILES, 'shortcut')) {
      const swatch = element('span', 'swatch', element('span', classesOf(symbol)));
      const label = [swatch, element('span', 'name', name)];
      this.addChip('brushes', shortcut, label, () => (this.brush = symbol));
    }
    for (const tool of TOOLS) {
      this.addChip('shapes', tool.key, [tool.name], () => onPickTool((this.tool = tool)));
    }
    for (const [axis, id] of [
      ['leftRight', 'mirror-left-right'],
      ['topBottom', 'mirror-top-bottom'],
    ] as const) {
      const checkbox = this.part<HTMLInputElement>(id);
      checkbox.onchange = () => (this.mirrors[axis] = checkbox.checked);
    }
    const onClick = (id: string, change: (rows: Rows) => Rows): void => {
      this.part(id).onclick = () => draft().draw(change(draft().level.map));
    };
    onClick('copy-left', (rows) => mirror(rows, 'leftRight'));
    onClick('copy-top', (rows) => mirror(rows, 'topBottom'));
    onClick('fill-dots', fillWithDots);
    this.width.onchange = this.height.onchange = () => this.resize();
  }

  show(): void {
    const { map } = this.draft().level;
    this.width.value = String(map[0].length);
    this.height.value = String(map.length);
  }

  /** Picks the brush or tool of a shortcut key. False if the key is none. */
  pickByKey({ key, code }: KeyboardEvent): boolean {
    // On some layouts the digits need Shift, so they go by position.
    const radio = this.byKey.get(key.toUpperCase()) ?? this.byKey.get(code.replace('Digit', ''));
    radio?.click();
    return radio !== undefined;
  }

  private resize(): void {
    const { map } = this.draft().level;
    const side = ({ valueAsNumber }: HTMLInputElement, now: number): number =>
      Number.isNaN(valueAsNumber) ? now : clamp(Math.round(valueAsNumber), MIN_SIDE, MAX_SIDE);
    const original = this.resizing?.result === map ? this.resizing.original : map;
    const result = resize(original, side(this.width, map[0].length), side(this.height, map.length));
    this.draft().draw(result);
    this.resizing = { original, result: this.draft().level.map };
    this.show();
  }

  private addChip(group: string, key: string, label: (Node | string)[], pick: () => void): void {
    const radio = element('input');
    const isFirst = !this.part(group).querySelector('input');
    Object.assign(radio, { type: 'radio', name: group, checked: isFirst, onchange: pick });
    this.part(group).append(
      element('label', 'chip', radio, ...label, element('kbd', 'for-keyboard', key)),
    );
    this.byKey.set(key, radio);
  }
}
