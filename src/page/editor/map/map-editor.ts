import type { Point } from '../../../maze/point';
import type { Problem } from '../../../maze/problem';
import { SYMBOLS } from '../../../maze/tiles';
import { isTextField } from '../../../play/dom';
import type { Draft } from '../draft/draft';
import { MapActions } from './map-actions';
import { MapView } from './map-view';
import { Painter } from './painter';
import { SelectedArea } from './selected-area';
import { Toolbox } from './toolbox';
import { SELECT } from './tools';

/** Marks what is on the clipboard as a piece of a map, and not a maze to import. */
const CELLS_TYPE = 'application/x-gridchomp-cells';

/** The drawing half of the editor: the picture, and the tools that work on it. */
export class MapEditor {
  /** The picture with its footer, the part of it that takes the focus, and the panels of tools. */
  readonly root: HTMLElement;
  readonly area: HTMLElement;
  readonly tools: HTMLElement[];
  private readonly view: MapView;
  private readonly selection: SelectedArea;
  private readonly toolbox: Toolbox;
  private readonly mapActions: MapActions;
  private readonly painter: Painter;

  constructor(
    private readonly draft: () => Draft,
    revealProblems: () => void,
  ) {
    const view = (this.view = new MapView(revealProblems));
    const selection = (this.selection = new SelectedArea(draft, (area) =>
      view.showSelection(area),
    ));
    this.toolbox = new Toolbox({
      pickTool: (tool) => {
        view.showTool(tool);
        if (tool !== SELECT) selection.clear();
      },
      copy: () => selection.copy(),
      cut: () => {
        selection.copy();
        selection.erase();
      },
      paste: () => selection.paste(this.painter.cursor),
    });
    this.mapActions = new MapActions(draft, (notice) => view.showNotice(notice));
    this.painter = new Painter(draft, view, this.toolbox, selection);
    this.root = view.root;
    this.area = view.area;
    this.tools = [this.toolbox.root, this.mapActions.root];
  }

  show(): void {
    this.view.showNotice('');
    this.view.draw(this.draft().level);
    this.toolbox.palette.follow(this.draft().level.map);
    this.mapActions.show();
    this.selection.follow();
    this.painter.follow();
  }

  showProblems(problems: readonly Problem[]): void {
    const { level, imported } = this.draft();
    this.view.draw(level, problems, imported?.reading.questions?.[0]?.cells);
    this.painter.follow();
  }

  showNotice(text: string): void {
    this.view.showNotice(text);
  }

  goTo(point: Point): void {
    this.area.focus();
    this.painter.moveTo(point, true);
  }

  endStroke(): void {
    this.painter.end();
  }

  /** Lets go of all that belongs to one draft. */
  reset(): void {
    this.painter.end();
    this.selection.clear();
  }

  pickByKey(event: KeyboardEvent): boolean {
    return this.toolbox.pickByKey(event);
  }

  /** Puts the selection on the clipboard, and for a cut erases it. */
  copyTo(event: ClipboardEvent): void {
    const { selection } = this;
    if (selection.isEmpty) return;
    selection.copy();
    for (const type of ['text/plain', CELLS_TYPE]) {
      event.clipboardData?.setData(type, selection.copied?.join('\n') ?? '');
    }
    event.preventDefault();
    if (event.type === 'cut') selection.erase();
  }

  /** Pastes a piece at the cursor. False if the clipboard holds anything else. */
  pasteFrom(event: ClipboardEvent): boolean {
    const piece = event.clipboardData?.getData(CELLS_TYPE).split('\n') ?? [''];
    const isPiece =
      piece[0] !== '' && [...piece.join('')].every((symbol) => SYMBOLS.includes(symbol));
    if (!isPiece || isTextField(event.target)) return false;
    event.preventDefault();
    this.toolbox.pickTool(SELECT);
    this.selection.paste(this.painter.cursor, piece);
    return true;
  }
}
