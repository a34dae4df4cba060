import { isEqual } from 'lodash-es';
import type { Pack } from '../../engine/pack';
import type { Recording } from '../../engine/recording';
import type { Command } from '../../play/input/controls';
import type { LiveGame } from '../../play/live-game';
import type { TickHooks } from '../../play/paced-game';
import { myLevels } from '../storage/my-levels';
import type { Display, Scene } from '../ui/scene';
import type { View } from '../ui/screens';
import { takeOlderTabsWork } from './draft/older-tabs';
import { Draft } from './draft/draft';
import { contentsOf, gameFrom, gameOf, readContents } from './draft/draft-pack';
import { editorScreen } from './editor-screen';
import type { Import } from './import/import-dialog';
import { Inspector } from './inspector';
import { listenToKeys } from './keyboard';
import { LookPane } from './look/look-pane';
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
  /** `startLevel` counts from 1. `follow` is called for each game that is started. */
  playtest(pack: Pack, startLevel: number, follow: (live: LiveGame) => TickHooks): void;
  watch(run: Recording): void;
  /** Keeps the way to open this draft again, so that a reload brings each tab back to its own. */
  keepInHistory(source: DraftSource): void;
  /** Called on leaving, with the draft's id if it is stored and can be played. */
  onLeave(id: string | null): void;
  exit(): void;
}

/** The level editor as a scene of the site. Any change draws the whole of it again, from the draft. */
export class Editor implements Scene {
  // These parts have a state of their own. The other panes follow from the draft alone.
  readonly workspace: Workspace;
  readonly map: MapEditor;
  readonly inspector: Inspector;
  readonly look: LookPane;
  readonly opener: Opener;
  readonly prover: Prover;
  readonly strip: PackStrip;
  readonly share: SharePane;
  private isOpen = false;
  /** What was last written to the browser's history, which limits how often that may be done. */
  private keptPlace: unknown;
  private importToResume?: Import | null;

  constructor(
    private readonly display: Display,
    checkWorkerUrl: string,
    readonly actions: EditorActions,
  ) {
    this.workspace = new Workspace(checkWorkerUrl, this.redraw, () => {
      for (const part of [this.map, this.look, this.prover, this.strip, this.share]) part.follow();
    });
    this.map = new MapEditor(this.workspace);
    this.look = new LookPane(this.workspace, (cell) => this.map.closeUp(cell));
    this.inspector = new Inspector(this.workspace, this.map.toolbox, this.map.area, (slot) =>
      this.look.open(slot),
    );
    this.opener = new Opener(this.workspace, this.map.area);
    this.prover = new Prover(this.workspace, (run) => actions.watch(run));
    this.map.surface.append(this.prover.marks);
    this.strip = new PackStrip(this.workspace, this.prover, {
      blank: () => this.opener.addBlank(),
      other: () => this.opener.offerMazes(),
    });
    this.share = new SharePane(this.workspace);
    window.addEventListener('beforeunload', (event) => myLevels.isSaved || event.preventDefault());
  }

  /** With nothing to open, the editor stays on the draft that was last worked on. */
  open({ link, file, id, pack, startLevel, importing }: DraftSource): void {
    const { workspace, opener } = this;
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
    const { workspace, opener } = this;
    listenToKeys(this, signal);
    takeOlderTabsWork();
    myLevels.watch(() => opener.catchUp(), signal);
    workspace.switchTo(workspace.draft);
    this.display.mounted.setPhase('editing');
    this.display.screens.show(this.view);
    [this.isOpen, this.keptPlace] = [true, null];
    // The row of pages has lost its place while it was off the screen.
    workspace.tabs.show(workspace.tabs.current);
    opener.catchUp();
    if (this.importToResume) opener.importDialog.open(this.importToResume);
    this.importToResume = null;
  }

  leave(): void {
    const { workspace, map, opener } = this;
    const { id, contents, saved } = workspace.draft;
    this.isOpen = false;
    opener.closeDialogs();
    map.painter.end();
    this.actions.onLeave(saved && readContents(contents).pack ? id : null);
  }

  advance(): void {
    if (!this.workspace.isRestyling) this.workspace.checker.checkAnother(this.workspace.draft);
    this.prover.work();
    this.strip.drag.scrollAtEdges();
  }

  command(command: Command): void {
    if (command === 'start') this.playtest();
    if (command === 'back') this.actions.exit();
  }

  showError(message: string): void {
    this.opener.say(message);
  }

  private readonly view: View = () => editorScreen(this);

  private readonly redraw = (): void => {
    if (!this.isOpen) return;
    this.display.screens.redraw();
    this.keepInHistory();
  };

  readonly playtest = (): void => {
    const { contents, index } = this.workspace.draft;
    this.workspace.ifPlayable(() =>
      this.actions.playtest(gameFrom(contents, index), index + 1, this.prover.followPlaytest),
    );
  };

  /** A stored draft is named by its id alone, so that a reload can't bring a deleted one back. */
  private keepInHistory(): void {
    const { id, contents, index, saved } = this.workspace.draft;
    const place = { id, startLevel: index + 1, importing: this.opener.importDialog.pending };
    if (isEqual([place, !saved], this.keptPlace)) return;
    this.keptPlace = [place, !saved];
    this.actions.keepInHistory({ ...place, pack: saved ? undefined : gameOf(contents) });
  }
}
