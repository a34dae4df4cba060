import { isEqual } from 'lodash-es';
import type { Pack } from '../../engine/pack';
import type { Recording } from '../../engine/recording';
import type { Command } from '../../play/input/controls';
import { myLevels } from '../storage/my-levels';
import type { Display, Scene } from '../ui/scene';
import type { View } from '../ui/screens';
import { takeOlderTabsWork } from './draft/backup';
import { Draft } from './draft/draft';
import { contentsOf, gameFrom, gameOf, readContents } from './draft/draft-pack';
import { editorScreen, type EditorModel } from './editor-screen';
import type { Import } from './import/import-dialog';
import { listenToKeys } from './keyboard';
import { MapEditor } from './map/map-editor';
import { Opener } from './open/opener';
import { PackStrip } from './panes/pack-strip';
import { Prover } from './panes/prover';
import { SharePane } from './panes/share-pane';
import { Workspace } from './workspace';

export { readDraft } from './draft/draft';

/** What to edit: a link or a file, or else a stored draft, or else a new draft of a pack or a lone maze. */
export interface DraftSource {
  readonly link?: string;
  readonly file?: File;
  readonly id?: string;
  readonly pack?: Pack;
  /** The level to show, counted from 1. */
  readonly startLevel?: number;
  /** A file that was waiting to be accepted. */
  readonly importing?: Import | null;
}

export interface EditorActions {
  /** `startLevel` counts from 1. */
  playtest(pack: Pack, startLevel: number): void;
  watch(run: Recording): void;
  /** Keeps the way to open this draft again, so that a reload brings each tab back to its own. */
  keepInHistory(source: DraftSource): void;
  /** Called on leaving, with the draft's id if it is stored and can be played. */
  onLeave(id: string | null): void;
  exit(): void;
}

/** The level editor as a scene of the site. Any change draws the whole of it again, from the draft. */
export class Editor implements Scene {
  private readonly model: EditorModel;
  private isOpen = false;
  /** What was last written to the browser's history, which limits how often that may be done. */
  private keptPlace: unknown;
  private importToResume?: Import | null;

  constructor(
    private readonly display: Display,
    checkWorkerUrl: string,
    private readonly actions: EditorActions,
  ) {
    const workspace = new Workspace(checkWorkerUrl, this.redraw, () => {
      for (const part of [map, prover, strip, share]) part.follow();
    });
    const map = new MapEditor(workspace);
    const opener = new Opener(workspace, map.area);
    const prover = new Prover(workspace, (run) => actions.watch(run));
    const strip = new PackStrip(workspace, prover, () => opener.library.open('add'));
    const share = new SharePane(workspace);
    this.model = { workspace, map, opener, prover, strip, share };
    window.addEventListener('beforeunload', (event) => myLevels.isSaved || event.preventDefault());
  }

  /** With nothing to open, the editor stays on the draft that was last worked on. */
  open({ link, file, id, pack, startLevel, importing }: DraftSource): void {
    const { workspace, opener } = this.model;
    this.importToResume = importing;
    if (link) return void opener.importer.takeLink(link);
    // The file waits until the editor is on show, since even a refusal has to be seen.
    if (file) return queueMicrotask(() => void opener.importer.takeFile(file));
    const opened =
      id === workspace.draft.id
        ? workspace.draft
        : (workspace.drafts.open(id ?? '') ?? (pack && new Draft(contentsOf(pack), id)));
    if (startLevel) opened?.select(startLevel - 1);
    workspace.draft = opened ?? workspace.draft;
  }

  enter(signal: AbortSignal): void {
    const { workspace, opener } = this.model;
    listenToKeys(this.model, this.playtest, signal);
    takeOlderTabsWork();
    myLevels.watch(() => opener.catchUp(), signal);
    workspace.switchTo(workspace.draft);
    this.display.mounted.setPhase('editing');
    this.display.screens.show(this.view);
    [this.isOpen, this.keptPlace] = [true, null];
    opener.catchUp();
    if (this.importToResume) opener.importDialog.open(this.importToResume);
    this.importToResume = null;
  }

  leave(): void {
    const { workspace, map, opener } = this.model;
    const { id, contents, saved } = workspace.draft;
    this.isOpen = false;
    opener.closeDialogs();
    map.painter.end();
    this.actions.onLeave(saved && readContents(contents).pack ? id : null);
  }

  advance(): void {
    const { workspace, prover, strip } = this.model;
    workspace.checker.checkAnother(workspace.draft);
    prover.work();
    strip.drag.scrollAtEdges();
  }

  command(command: Command): void {
    if (command === 'start') this.playtest();
    if (command === 'back') this.actions.exit();
  }

  showError(message: string): void {
    this.model.opener.say(message);
  }

  private readonly view: View = () =>
    editorScreen(this.model, { playtest: this.playtest, exit: () => this.actions.exit() });

  private readonly redraw = (): void => {
    if (!this.isOpen) return;
    this.display.screens.redraw();
    this.keepInHistory();
  };

  private readonly playtest = (): void => {
    const { workspace } = this.model;
    const { contents, index } = workspace.draft;
    workspace.ifPlayable(() => this.actions.playtest(gameFrom(contents, index), index + 1));
  };

  /** A stored draft is named by its id alone, so that a reload can't bring a deleted one back. */
  private keepInHistory(): void {
    const { id, contents, index, saved } = this.model.workspace.draft;
    const place = { id, startLevel: index + 1, importing: this.model.opener.importDialog.pending };
    if (isEqual([place, !saved], this.keptPlace)) return;
    this.keptPlace = [place, !saved];
    this.actions.keepInHistory({ ...place, pack: saved ? undefined : gameOf(contents) });
  }
}
