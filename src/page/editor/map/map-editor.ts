import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { counted } from '../../../formats/plural';
import type { Point } from '../../../maze/point';
import { tileTable } from '../../../maze/own-tiles';
import { isTextField } from '../../../play/dom';
import { ghostName, ghostsInPlay } from '../cast/ghosts-in-play';
import type { DrawnLevel } from '../draft/draft-level';
import { tallyOf } from '../panes/check-pane';
import type { Workspace } from '../workspace';
import { MapActions, turnButtons } from './map-actions';
import { MapView } from './map-view';
import { Painter } from './painter';
import { readPiece } from './pieces';
import { SelectedArea } from './selected-area';
import { Toolbox } from './toolbox';
import { NO_UP, SCROLL, SELECT } from './tools';
import { type Turn, TURNS } from './turns';

/** Marks what is on the clipboard as a piece of a map, and not a maze to import. */
const CELLS_TYPE = 'application/x-gridchomp-cells';
/** The rows of the legend and the cast that the piece needs, as JSON. */
const LEGEND_TYPE = 'application/x-gridchomp-legend';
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
    const { id, index, contents, played } = this.workspace.draft;
    const place = `${id} ${index} of ${contents.levels.length}`;
    if (place !== this.place) {
      this.painter.end();
      this.selection.clear();
    }
    this.place = place;
    this.toolbox.brushes.follow(played.map, played.legend);
    this.selection.follow();
    this.painter.follow();
  }

  /** `posed` is drawn in place of the level on show, and differs from it only by a picture. */
  view(posed?: DrawnLevel): TemplateResult {
    const { workspace, map } = this;
    const { played: level, imported } = workspace.draft;
    const { problems } = workspace.checker;
    const { tool } = this.toolbox;
    const { x, y } = this.painter.cursor;
    const lit = imported?.reading.questions?.[0]?.cells;
    const here = problems.find(({ row, column }) => row === y + 1 && column === x + 1);
    const name = nameAt(level, { x, y });
    // A problem's message doesn't say which of the designer's tiles or ghosts this is.
    const isOwn = level.legend?.[level.map[y][x]] !== undefined;
    const about = here && isOwn ? `${name}. ${here.message}` : (here?.message ?? name);
    const place = `Row ${y + 1}, column ${x + 1}: ${about}`;
    const ghosts = ghostsInPlay(level);
    const { severity, text } = tallyOf(problems);
    return html`<div id="editor-drawing" class=${tool === SCROLL ? 'scrolling' : ''}>
      ${guard([level, posed, problems, lit], () => map.draw(posed ?? level, problems, lit))}
      <div id="map-footer">
        <span id="map-place" class=${here?.severity ?? ''} role="status">${place}</span>
        <span id="map-help" class="hint for-keyboard"
          >${tool.help ?? 'Space paints. Right-click erases.'}</span
        >
        <button
          id="map-ghosts"
          class="warning"
          title="These are not all painted"
          ?hidden=${ghosts.areAsPainted}
          @click=${() => workspace.reveal('ghosts')}
        >
          ${counted(ghosts.all.length, 'ghost')}
        </button>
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

  toolsView(adders: TemplateResult): TemplateResult {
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
      ${turnButtons('selection', (turn) => this.turnSelection(turn))}
    </fieldset>`;
    return html`${toolbox.view(this.workspace.draft.played, adders, clipboard)}
    ${this.mapActions.view()}`;
  }

  /** Picks a brush or a tool, or turns the selection or else the maze. Returns false if the key does none of that. */
  pressKey(event: KeyboardEvent): boolean {
    if (this.toolbox.pickByKey(event)) return true;
    const turn = TURNS.find(({ key }) => key === event.key.toUpperCase());
    if (!turn) return false;
    this.painter.end();
    if (this.selection.isEmpty) this.mapActions.turn(turn);
    else this.turnSelection(turn);
    return true;
  }

  markNoUp(): void {
    this.toolbox.pickTool(NO_UP);
    this.area.focus();
  }

  closeUp(cell?: Point): void {
    this.map.closeUp(cell);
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
      event.clipboardData?.setData(type, selection.copied?.map.join('\n') ?? '');
    }
    event.clipboardData?.setData(
      LEGEND_TYPE,
      JSON.stringify({ ...selection.copied, map: undefined }),
    );
    event.preventDefault();
    if (event.type === 'cut') selection.erase();
  }

  /** Pastes a piece at the cursor. Returns false if the clipboard holds anything else. */
  pasteFrom(event: ClipboardEvent): boolean {
    const read = (type: string): string => event.clipboardData?.getData(type) ?? '';
    const piece = readPiece(read(CELLS_TYPE), read(LEGEND_TYPE));
    if (!piece || isTextField(event.target)) return false;
    event.preventDefault();
    this.toolbox.pickTool(SELECT);
    this.selection.paste(this.painter.cursor, piece);
    return true;
  }

  private turnSelection(turn: Turn): void {
    if (this.selection.isEmpty) {
      this.workspace.say('Drag over the maze to select a part of it first.');
    } else if (!this.selection.turn(turn)) {
      this.workspace.say("The selection wouldn't fit in the maze if it were rotated.");
    }
  }
}

/** The name of a cell's tile, or the names of the ghosts that start on it. */
function nameAt(level: DrawnLevel, { x, y }: Point): string {
  const ghosts = ghostsInPlay(level).all.filter(({ at }) => at?.x === x && at.y === y);
  if (ghosts.length === 0) return tileTable(level.legend).get(level.map[y][x])?.name ?? '';
  const names = ghosts.map(ghostName).join(', ');
  return ghosts.length === 1 ? `Ghost (${names})` : `${ghosts.length} ghosts (${names})`;
}
