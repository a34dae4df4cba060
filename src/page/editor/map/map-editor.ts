import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Point } from '../../../maze/point';
import { tileTable } from '../../../maze/own-tiles';
import { SYMBOLS } from '../../../maze/tiles';
import { isTextField } from '../../../play/dom';
import { tallyOf } from '../panes/check-pane';
import type { Workspace } from '../workspace';
import { MapActions } from './map-actions';
import { MapView } from './map-view';
import { Painter } from './painter';
import { SelectedArea } from './selected-area';
import { Toolbox } from './toolbox';
import { SCROLL, SELECT } from './tools';

/** Marks what is on the clipboard as a piece of a map, and not a maze to import. */
const CELLS_TYPE = 'application/x-gridchomp-cells';
const ZOOM_STEP = 1.5;

/** The drawing half of the editor: the picture, and the tools that work on it. */
export class MapEditor {
  private readonly map = new MapView();
  readonly area = this.map.area;
  readonly surface = this.map.surface;
  readonly toolbox: Toolbox;
  readonly painter: Painter;
  private readonly selection: SelectedArea;
  private readonly mapActions: MapActions;
  /** Names the level on show. A stroke and a selection don't carry over to another level. */
  private place = '';

  constructor(private readonly workspace: Workspace) {
    const { map } = this;
    this.selection = new SelectedArea(
      () => workspace.draft,
      (area) => map.showSelection(area),
    );
    this.toolbox = new Toolbox(() => {
      if (this.toolbox.tool !== SELECT) this.selection.clear();
      workspace.redraw();
    });
    this.mapActions = new MapActions(workspace);
    this.painter = new Painter(workspace, map, this.toolbox, this.selection);
  }

  follow(): void {
    const { id, index, contents, level } = this.workspace.draft;
    const place = `${id} ${index} of ${contents.levels.length}`;
    if (place !== this.place) {
      this.painter.end();
      this.selection.clear();
    }
    this.place = place;
    this.toolbox.brushes.follow(level.map);
    this.selection.follow();
    this.painter.follow();
  }

  view(): TemplateResult {
    const { workspace, map } = this;
    const { played: level, imported } = workspace.draft;
    const { problems } = workspace.checker;
    const { tool } = this.toolbox;
    const { x, y } = this.painter.cursor;
    const lit = imported?.reading.questions?.[0]?.cells;
    const here = problems.find(({ row, column }) => row === y + 1 && column === x + 1);
    const place = `Row ${y + 1}, column ${x + 1}: ${here?.message ?? tileTable(level.legend).get(level.map[y][x])?.name}`;
    const { severity, text } = tallyOf(problems);
    return html`<div id="editor-drawing" class=${tool === SCROLL ? 'scrolling' : ''}>
      ${guard([level, problems, lit], () => map.draw(level, problems, lit))}
      <div id="map-footer">
        <span id="map-place" class=${here?.severity ?? ''} role="status">${place}</span>
        <span id="map-help" class="hint for-keyboard"
          >${tool.help ?? 'Space paints. Right-click erases.'}</span
        >
        <button
          id="map-tally"
          class=${severity}
          ?hidden=${!severity}
          @click=${() => workspace.reveal('check')}
        >
          ${text}
        </button>
        <button id="zoom-out" aria-label="Zoom out" @click=${() => map.zoomBy(1 / ZOOM_STEP)}>
          −
        </button>
        <button id="zoom-in" aria-label="Zoom in" @click=${() => map.zoomBy(ZOOM_STEP)}>+</button>
      </div>
    </div>`;
  }

  toolsView(): TemplateResult {
    const { selection, toolbox } = this;
    const clipboard = html`<fieldset id="clipboard" ?hidden=${toolbox.tool !== SELECT}>
      <legend>Selection</legend>
      <button id="cut" title="Ctrl+X" @click=${() => (selection.copy(), selection.erase())}>
        Cut
      </button>
      <button id="copy" title="Ctrl+C" @click=${() => selection.copy()}>Copy</button>
      <button id="paste" title="Ctrl+V" @click=${() => selection.paste(this.painter.cursor)}>
        Paste
      </button>
    </fieldset>`;
    return html`${toolbox.view(clipboard)} ${this.mapActions.view()}`;
  }

  goTo(point: Point): void {
    this.area.focus();
    this.painter.moveTo(point, true);
  }

  /** Ends any stroke first, since its next move would draw on the map as it was before. */
  travel(way: 'undo' | 'redo'): void {
    this.painter.end();
    this.workspace.draft[way]();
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

  /** Pastes a piece at the cursor. Returns false if the clipboard holds anything else. */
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
