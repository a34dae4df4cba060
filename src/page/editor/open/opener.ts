import { nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { ReadOptions } from '../../../import/read-level';
import { SYMBOLS } from '../../../maze/tiles';
import { listMyLevels, nameOf } from '../../storage/my-levels';
import type { Dialog } from '../dialog';
import { Draft } from '../draft/draft';
import { asPack, contentsOf, type DraftPack, pastLimits } from '../draft/draft-pack';
import { ImportDialog } from '../import/import-dialog';
import { Importer } from '../import/importer';
import { welcome } from '../starter-games/cards';
import type { Workspace } from '../workspace';
import { blankLike } from './blank-like';
import { Library } from './library';
import { SavedLevels } from './saved-levels';

/** Decides what becomes of a level that is picked, pasted, dropped or opened: a new draft, or part of this one. */
export class Opener {
  readonly savedLevels: SavedLevels;
  readonly library: Library;
  readonly importDialog: ImportDialog;
  readonly importer = new Importer(this);
  readonly dialogs: readonly Dialog[];
  /** The draft that a first-time visitor starts on. It keeps its welcome, so that no stroke moves the map. */
  private welcomed?: Draft;

  /** `map` gets the focus when a draft is opened. */
  constructor(
    private readonly workspace: Workspace,
    private readonly map: HTMLElement,
  ) {
    this.savedLevels = new SavedLevels(workspace, (id) => this.openSaved(id));
    this.library = new Library(workspace.redraw, this);
    this.importDialog = new ImportDialog(workspace.redraw, this);
    this.dialogs = [this.library.dialog, this.importDialog.dialog, workspace.question];
    if (listMyLevels().length === 0) this.welcomed = workspace.draft;
  }

  welcome(): unknown {
    const { draft, redraw } = this.workspace;
    if (draft !== this.welcomed || draft.contents.levels.length > 1) return nothing;
    const close = (): void => {
      this.welcomed = undefined;
      this.map.focus();
      redraw();
    };
    return guard([], () => welcome((pack) => this.take(contentsOf(pack), false), close));
  }

  /** Offers mazes to add. A new one starts at the size of the maze on show. */
  offerMazes(): void {
    const { map } = this.workspace.draft.level;
    this.library.open('add', { width: map[0].length, height: map.length });
  }

  /** Whether the draft has colours for a new maze to inherit. */
  get hasColors(): boolean {
    return asPack(this.workspace.draft.contents).pack?.colors !== undefined;
  }

  /** Whether a text is a bare map that has some of the draft's own symbols, and no unknown ones. */
  isInOwnSymbols(text: string): boolean {
    const own = Object.keys(this.workspace.draft.played.legend ?? {});
    const known = `${SYMBOLS}${own.join('')}'",[]\r\n\t`;
    return (
      own.some((symbol) => text.includes(symbol)) && [...text].every((one) => known.includes(one))
    );
  }

  closeDialogs(): void {
    for (const dialog of this.dialogs) dialog.close();
  }

  /** Shows a notice, and closes the library, which would hide it. */
  say(notice: string): void {
    this.library.dialog.close();
    this.workspace.say(notice);
  }

  /** Follows what other tabs have done to My levels. */
  catchUp(): void {
    const { workspace } = this;
    const { id, saved } = workspace.draft;
    if (workspace.draft.catchUp() || !saved) return workspace.redraw();
    this.savedLevels.deleted.set(id, saved);
    workspace.switchTo(workspace.drafts.latest());
    workspace.say(`${nameOf(saved)} was deleted in another tab. "New or open" can bring it back.`);
  }

  private openSaved(id: string): void {
    const { draft, drafts } = this.workspace;
    const opened = id === draft.id ? draft : (drafts.open(id) ?? draft);
    if (this.library.isAdding) this.take(opened.contents, false);
    else this.edit(opened);
  }

  /**
   * Adds levels to the draft if that is what was asked for, and otherwise makes them a new draft.
   * With `isKept` a new draft is stored at once, and not only from its first change.
   */
  take(contents: DraftPack, isKept: boolean): void {
    const { draft } = this.workspace;
    const excess = contents.pack && pastLimits(contents);
    if (excess) this.say(excess);
    else if (!this.library.isAdding) {
      this.edit(isKept ? new Draft(contents).save() : new Draft(contents));
    } else if (draft.add(contents.levels)) this.edit(draft);
    // The draft has refused them, and its notice is behind the library.
    else this.closeDialogs();
  }

  /** Adds a blank maze that has the size, the look and the goal of the one on show. */
  addBlank(): void {
    const { draft } = this.workspace;
    const { contents, index } = draft;
    if (draft.add([blankLike(asPack(contents).levels[index])])) this.workspace.offerToType('bar');
  }

  /** A maze that is pasted while a pack's maze is on show fills that maze. At any other time this returns false. */
  fill(text: string, options?: ReadOptions): boolean {
    const { draft } = this.workspace;
    if (!draft.contents.pack || this.library.dialog.isOpen) return false;
    this.fillMaze(text, options);
    return true;
  }

  fillMaze(text: string, options?: ReadOptions): void {
    const { draft } = this.workspace;
    if (!draft.fill(text, options)) return;
    this.say(`Maze ${draft.index + 1} now has the pasted map. Undo brings back the old one.`);
  }

  private edit(draft: Draft): void {
    this.closeDialogs();
    // The focus moves first, so that a number that is still being typed goes to the old draft.
    this.map.focus({ preventScroll: true });
    this.workspace.switchTo(draft);
    this.workspace.tabs.show('draw');
  }
}
