import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import { castMember } from '../../engine/ghost-roles';
import { tileFrom } from '../../maze/own-tiles';
import { symbolOfGhost, withBrush, withReadyGhost } from './cast/cast-edits';
import { ghostForm, ghostRemoval, listEntryForm } from './cast/ghost-form';
import { ghostCalled, ghostName, ghostsInPlay } from './cast/ghosts-in-play';
import type { ReadyGhost } from './cast/ready-ghosts';
import { isOwnEntry } from './draft/legend-edits';
import { slotId } from './look/slots';
import { ghostSwatch, tileSwatch } from './map/swatches';
import type { Toolbox } from './map/toolbox';
import { offerGhosts, offerTiles } from './offers';
import type { ReadyTile } from './tiles/ready-tiles';
import { withReadyTile } from './tiles/tile-edits';
import { tileForm, tileRemoval } from './tiles/tile-form';
import type { Workspace } from './workspace';

/** What the form shows of a tile or of a ghost. */
interface Subject {
  /** The form starts afresh when this changes. */
  readonly key: string;
  readonly name: string;
  readonly swatch: TemplateResult;
  readonly fields: TemplateResult;
  /** The id of its picture in the Look pane. */
  readonly slot: string;
  /** Says where a change will hold, if there is any doubt. */
  readonly scope?: string;
  readonly removal?: { readonly outcome: string; remove(): void };
}

/** Adds tiles and ghosts to the draft, and shows the form of the one that is picked. */
export class Inspector {
  /** The form follows the brush, unless it was opened for a ghost of the list. */
  private shown: 'brush' | { id: string; entry?: number } | null = null;

  /** `map` gets the focus when the form is closed. `openPicture` leads to a slot of the Look pane. */
  constructor(
    private readonly workspace: Workspace,
    private readonly toolbox: Toolbox,
    private readonly map: HTMLElement,
    private readonly openPicture: (slot: string) => void,
  ) {
    toolbox.onBrushPicked = () => (this.shown = 'brush');
    toolbox.onGhostPicked = (id) => this.giveBrush(id);
  }

  /** Opens a ghost's form, and picks its brush if it has one. With `entry`, the form changes only the ghost at that place of the list. */
  openGhost(id: string, entry?: number): void {
    const symbol = symbolOfGhost(this.workspace.draft.played, id);
    if (symbol && entry === undefined) this.toolbox.pickSymbol(symbol);
    this.shown = { id, entry };
    this.workspace.redraw();
    this.workspace.reveal('inspector');
  }

  buttons(): TemplateResult {
    const { question } = this.workspace;
    const tiles = (): void => offerTiles(question, (ready) => this.addTile(ready));
    const ghosts = (): void =>
      offerGhosts(question, this.workspace.draft.played, (ready) => this.addGhost(ready));
    return html`
      <button id="add-tile" @click=${tiles}>+ <span class="name">Add a</span> tile</button>
      <button id="add-ghost" @click=${ghosts}>+ <span class="name">Add a</span> ghost</button>
    `;
  }

  view(): unknown {
    const subject = this.subject();
    if (!subject) return nothing;
    const { key, name, swatch, fields, slot, scope, removal } = subject;
    const { draft, panes } = this.workspace;
    const remove = (): void => {
      const before = draft.contents;
      removal?.remove();
      if (draft.contents === before) return;
      this.close();
      this.workspace.say(`Removed "${name}". Undo brings it back.`);
    };
    return keyed(
      key,
      html`<section
        id="inspector"
        tabindex="-1"
        aria-labelledby="inspector-name"
        ${ref(panes.inspector)}
      >
        <header>
          ${swatch}
          <div>
            <h2 id="inspector-name">${name}</h2>
            <p class="hint" ?hidden=${!scope}>${scope}</p>
          </div>
          <button id="edit-picture" @click=${() => this.openPicture(slot)}>Picture</button>
          <button id="close-inspector" @click=${() => this.close()}>Done</button>
        </header>
        ${fields}
        <footer ?hidden=${!removal}>
          <button id="remove-own" aria-describedby="removal-outcome" @click=${remove}>
            Remove
          </button>
          <p id="removal-outcome" class="hint">${removal?.outcome}</p>
        </footer>
      </section>`,
    );
  }

  private subject(): Subject | undefined {
    const { shown, workspace } = this;
    if (!shown) return undefined;
    if (shown !== 'brush') {
      const { id, entry } = shown;
      return entry === undefined ? this.ghostSubject(id) : this.entrySubject(id, entry);
    }
    const { played } = workspace.draft;
    const symbol = this.toolbox.brushes.brush;
    const row = played.legend?.[symbol];
    if (!row) return undefined;
    if (row.ghost !== undefined) return this.ghostSubject(row.ghost);
    const tile = tileFrom(symbol, row);
    return {
      key: '',
      name: tile.name,
      swatch: tileSwatch(tile),
      fields: tileForm(workspace, symbol, row),
      slot: slotId.tile(symbol),
      scope: this.scopeOf('legend', symbol),
      removal: tileRemoval(workspace, symbol),
    };
  }

  private ghostSubject(id: string): Subject | undefined {
    const { workspace } = this;
    const { played } = workspace.draft;
    const ghost = ghostCalled(played, id);
    if (!ghost.isPlaying && !castMember(id, played) && !symbolOfGhost(played, id)) return undefined;
    return {
      key: id,
      name: ghostName(ghost),
      swatch: ghostSwatch(ghost),
      fields: ghostForm(workspace, id, () => this.giveBrush(id)),
      slot: slotId.ghost(id),
      scope: this.scopeOf('cast', id),
      removal: ghostRemoval(workspace, id),
    };
  }

  private entrySubject(id: string, entry: number): Subject | undefined {
    const ghost = ghostsInPlay(this.workspace.draft.played).listed.at(entry);
    if (ghost?.id !== id) return undefined;
    return {
      key: `${id} ${entry}`,
      name: ghostName(ghost),
      swatch: ghostSwatch(ghost),
      fields: listEntryForm(this.workspace, ghost),
      slot: slotId.ghost(id, entry),
      scope: 'This changes only this ghost, and not the others with its id.',
    };
  }

  private scopeOf(part: 'legend' | 'cast', key: string): string | undefined {
    const { contents, index } = this.workspace.draft;
    if (!contents.pack) return undefined;
    return isOwnEntry(contents, index, part, key)
      ? 'Only this maze has it.'
      : 'It is the same in every maze.';
  }

  private close(): void {
    this.shown = null;
    this.workspace.redraw();
    this.map.focus();
  }

  private giveBrush(id: string): void {
    const { draft } = this.workspace;
    if (draft.apply(withBrush(draft.contents, draft.index, id))) this.openGhost(id);
    else this.workspace.redraw();
  }

  private addTile(ready: ReadyTile): void {
    const { draft } = this.workspace;
    const added = withReadyTile(draft.contents, draft.index, ready);
    if (!draft.apply(added && added.contents) || !added) return;
    this.toolbox.pickSymbol(added.symbol);
    this.workspace.reveal('inspector');
  }

  private addGhost(ready: ReadyGhost): void {
    const { draft } = this.workspace;
    const { contents, id } = withReadyGhost(draft.contents, draft.index, ready);
    if (!draft.apply(contents)) return;
    this.openGhost(id);
    this.workspace.offerToType('inspector');
  }
}
