import type { Pack } from '../../engine/pack';
import type { Recording } from '../../engine/recording';
import type { ReadOptions } from '../../import/read-level';
import { describeFirstError, type Problem } from '../../maze/problem';
import { Component } from '../../play/dom';
import type { Command } from '../../play/input/controls';
import { myLevels, nameOf } from '../storage/my-levels';
import type { Display, Scene } from '../ui/scene';
import { takeOlderTabsWork } from './draft/backup';
import { BrokenTextDialog } from './import/broken-text-dialog';
import { CheckPane } from './panes/check-pane';
import { Checker } from './panes/checker';
import {
  type DraftPack,
  contentsOf,
  contentsOfText,
  gameFrom,
  gameOf,
  pastLimits,
  readContents,
} from './draft/draft-pack';
import { Draft } from './draft/draft';
import { MapEditor } from './map/map-editor';
import markup from './editor.html';
import { showValue } from './panes/fields';
import { type Import, ImportDialog } from './import/import-dialog';
import { Importer } from './import/importer';
import { latestDraft, OpenDialog } from './open-dialog';
import { OpenDrafts } from './draft/open-drafts';
import { PackForm } from './panes/pack-form';
import { PackStrip } from './panes/pack-strip';
import { Prover } from './panes/prover';
import { SavedLevels } from './saved-levels';
import { SettingsForm } from './panes/settings-form';
import { SharePane } from './panes/share-pane';
import { listenForShortcuts } from './shortcuts';
import { SourcePane } from './panes/source-pane';
import { TypedPackDialog } from './import/typed-pack-dialog';
import { splitTypingIntoSteps } from './typing-steps';

export { readDraft } from './draft/draft';

const NOT_SAVED = 'Not saved: storage is blocked or full. Save a file to keep it.';

/** What to edit: a link or a file, or else a stored draft, or else a new draft of a pack or a lone maze. */
export interface DraftSource {
  readonly link?: string;
  readonly file?: File;
  readonly id?: string;
  readonly pack?: Pack;
  /** The level to show, from 1. */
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

/** Holds the draft, and keeps the editor's panes showing it. */
export class Editor extends Component implements Scene {
  private readonly drafts = new OpenDrafts();
  private draft = latestDraft(this.drafts);
  private isOpen = false;
  private isKeptAsStored = false;
  private shownPlace = '';
  private importToResume?: Import | null;
  private readonly name = this.part<HTMLInputElement>('level-name');
  private readonly current = (): Draft => this.draft;
  private readonly checker: Checker;
  private readonly map = new MapEditor(this.current, () => this.checkPane.reveal());
  private readonly sourcePane = new SourcePane(this.current);
  private readonly settingsForm = new SettingsForm(this.current);
  private readonly sharePane = new SharePane(this.current, () => this.showErrors());
  private readonly packForm = new PackForm(this.current);
  private readonly prover: Prover = new Prover(this.current, {
    ifPlayable: (use) => this.ifPlayable(use),
    watch: (run) => this.actions.watch(run),
    onRating: () => this.strip.showBadges(),
  });
  private readonly strip: PackStrip = new PackStrip(this.current, {
    add: () => this.openDialog.open('add'),
    ratingOf: (index) => this.prover.ratingOf(index),
  });
  private readonly checkPane: CheckPane = new CheckPane(
    (point) => this.map.goTo(point),
    this.prover.root,
  );
  private readonly savedLevels = new SavedLevels({
    currentId: () => this.draft.id,
    open: (id) => {
      const draft = id === this.draft.id ? this.draft : (this.drafts.open(id) ?? this.draft);
      if (this.openDialog.isAdding) this.take(draft.contents, false);
      else this.edit(draft);
    },
    onDelete: () => this.draft.catchUp() || this.switchTo(latestDraft(this.drafts)),
  });
  private readonly openDialog: OpenDialog = new OpenDialog(this.savedLevels, {
    take: (contents, isKept) => this.take(contents, isKept),
    openFile: (file) => this.importer.takeFile(file),
    say: (notice) => this.showError(notice),
  });
  private readonly importDialog = new ImportDialog({
    acceptOne: ({ text, name, options, isPasted }) => {
      if (!isPasted || !this.fill(text, options)) {
        this.take(contentsOfText(text, name, options), true);
      }
    },
    acceptAll: (contents) => this.take(contents, true),
    say: (notice) => this.showError(notice),
    onChange: () => this.keepInHistory(),
  });
  private readonly brokenTextDialog = new BrokenTextDialog({
    mend: () => this.sourcePane.focus(),
    drop: () => this.draft.dropText(),
  });
  private readonly typedPackDialog = new TypedPackDialog();
  private readonly dialogs = [
    this.openDialog,
    this.importDialog,
    this.brokenTextDialog,
    this.typedPackDialog,
  ];
  private readonly importer: Importer = new Importer({
    take: (contents, isKept) => this.take(contents, isKept),
    fill: (text) => this.fill(text),
    offer: (found) => this.importDialog.open(found),
    restore: (backup) => {
      this.openDialog.open();
      this.savedLevels.restore(backup);
    },
    say: (message) => this.showError(message),
  });

  constructor(
    private readonly display: Display,
    checkWorkerUrl: string,
    private readonly actions: EditorActions,
  ) {
    super(markup);
    const { part, name, root } = this;
    this.checker = new Checker(checkWorkerUrl, (problems) => this.showProblems(problems));
    const side = [
      this.sourcePane,
      this.checkPane,
      this.packForm,
      this.sharePane,
      this.settingsForm,
    ];
    part('editor-tools').append(...this.map.tools);
    part('editor-tools').after(this.map.root, this.strip.root);
    part('editor-side').append(...side.map((pane) => pane.root));
    root.append(...this.dialogs.map((dialog) => dialog.root));
    part('editor-exit').onclick = actions.exit;
    part('open-library').onclick = () => this.openDialog.open();
    part('undo').onclick = () => this.travel('undo');
    part('redo').onclick = () => this.travel('redo');
    part('playtest').onclick = () => this.playtest();
    name.oninput = () => this.draft.set({ name: name.value || undefined }, name);
    splitTypingIntoSteps(root, () => this.draft.endGesture());
    this.importer.takeDropsOn(root);
    window.addEventListener('beforeunload', (event) => myLevels.isSaved || event.preventDefault());
  }

  /** With nothing to open, it stays on the draft that was last worked on. */
  open({ link, file, id, pack, startLevel, importing }: DraftSource): void {
    this.importToResume = importing;
    if (link) return void this.importer.takeLink(link);
    if (file) return void this.importer.takeFile(file);
    const opened =
      id === this.draft.id
        ? this.draft
        : (this.drafts.open(id ?? '') ?? (pack && new Draft(contentsOf(pack), id)));
    if (startLevel) opened?.select(startLevel - 1);
    this.draft = opened ?? this.draft;
  }

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    const { map } = this;
    listenForShortcuts(signal, {
      isInDialog: () => this.dialogs.some((dialog) => dialog.isOpen),
      playtest: () => this.playtest(),
      travel: (way) => this.travel(way),
      pickByKey: (event) => map.pickByKey(event),
      copy: (event) => map.copyTo(event),
      paste: (event) =>
        map.pasteFrom(event) ||
        this.sourcePane.pastePack(event) ||
        this.importer.takeTransfer(event, event.clipboardData),
    });
    takeOlderTabsWork();
    myLevels.watch(() => this.catchUp(), signal);
    mounted.setPhase('editing');
    screens.show(this.root, map.area);
    this.isOpen = true;
    this.switchTo(this.draft);
    this.catchUp();
    if (this.importToResume) this.importDialog.open(this.importToResume);
    this.importToResume = null;
  }

  leave(): void {
    const { id, contents, saved } = this.draft;
    this.isOpen = false;
    for (const dialog of this.dialogs) dialog.close();
    this.map.endStroke();
    this.actions.onLeave(saved && readContents(contents).pack ? id : null);
  }

  advance(): void {
    this.prover.work();
    this.strip.work();
  }

  command(command: Command): void {
    if (command === 'start') this.playtest();
    if (command === 'back') this.actions.exit();
  }

  showError(message: string): void {
    this.openDialog.close();
    this.map.showNotice(message);
  }

  /** Adds levels to the draft if that is what was asked for, and otherwise makes them a new one. */
  private take(contents: DraftPack, isKept: boolean): void {
    const { draft } = this;
    const excess = contents.pack && pastLimits(contents);
    if (excess) return this.showError(excess);
    if (!this.openDialog.isAdding) {
      const made = new Draft(contents);
      return this.edit(isKept ? made.save() : made);
    }
    if (draft.add(contents.levels)) this.edit(draft);
  }

  /** A maze that is pasted while a pack's maze is on show fills that maze. False at any other time. */
  private fill(text: string, options?: ReadOptions): boolean {
    if (!this.draft.contents.pack || this.openDialog.isOpen) return false;
    this.draft.fill(text, options);
    this.map.showNotice(
      `Maze ${this.draft.index + 1} now has the pasted map. Undo brings back the old one.`,
    );
    return true;
  }

  /** Brings a draft to the front, ready to be drawn on. */
  private edit(draft: Draft): void {
    for (const dialog of this.dialogs) dialog.close();
    this.switchTo(draft);
    this.root.scrollTop = this.part('editor-side').scrollTop = 0;
    this.map.area.focus({ preventScroll: true });
  }

  private switchTo(draft: Draft): void {
    this.map.reset();
    this.draft = draft;
    this.drafts.keep(draft);
    draft.endGesture();
    draft.onChange = () => draft === this.draft && this.show();
    draft.onPackTyped = (typed) => {
      // The pane goes back to the draft's text until the question is answered.
      this.sourcePane.show();
      this.typedPackDialog.open(draft, typed);
    };
    draft.onRefusal = (reason) => this.showError(reason);
    draft.onTextInTheWay = () =>
      this.brokenTextDialog.open(describeFirstError(draft.reading.problems));
    this.show();
    this.keepInHistory();
  }

  /** A stored draft is named by its id alone, so that a reload can't bring a deleted one back. */
  private keepInHistory(): void {
    const { id, contents, index, saved } = this.draft;
    this.isKeptAsStored = saved !== null;
    if (this.isOpen) {
      this.actions.keepInHistory({
        id,
        pack: saved ? undefined : gameOf(contents),
        startLevel: index + 1,
        importing: this.importDialog.pending,
      });
    }
  }

  /** Follows what other tabs have done to My levels. */
  private catchUp(): void {
    const { id, saved } = this.draft;
    if (!this.draft.catchUp() && saved) {
      this.savedLevels.noteDeleted(id, saved);
      this.switchTo(latestDraft(this.drafts));
      this.map.showNotice(
        `${nameOf(saved)} was deleted in another tab. "New or open" can bring it back.`,
      );
    }
    if (this.openDialog.isOpen) this.savedLevels.show();
  }

  private show(): void {
    const { level, index, contents, canUndo, canRedo, saved } = this.draft;
    const place = `${index} of ${contents.levels.length}`;
    if (place !== this.shownPlace) this.map.reset();
    if (place !== this.shownPlace || this.isKeptAsStored !== (saved !== null)) this.keepInHistory();
    this.shownPlace = place;
    const { prover, strip, map, sourcePane, packForm, sharePane, settingsForm } = this;
    for (const pane of [prover, strip, map, sourcePane, packForm, sharePane, settingsForm]) {
      pane.show();
    }
    showValue(this.name, level.name);
    this.checker.check(this.draft);
    Object.assign(this.part('editor-saved'), {
      className: myLevels.isSaved ? 'hint' : 'error',
      textContent: myLevels.isSaved ? (saved ? 'Saved' : '') : NOT_SAVED,
    });
    // Not `disabled`, which would drop the focus of someone pressing it over and over.
    this.part('undo').setAttribute('aria-disabled', String(!canUndo));
    this.part('redo').setAttribute('aria-disabled', String(!canRedo));
  }

  private showProblems(problems: readonly Problem[]): void {
    this.map.showProblems(problems);
    this.checkPane.show(problems);
    this.strip.showProblems(problems);
  }

  private travel(way: 'undo' | 'redo'): void {
    this.map.endStroke();
    this.draft[way]();
  }

  private playtest(): void {
    const { contents, index } = this.draft;
    this.ifPlayable(() => this.actions.playtest(gameFrom(contents, index), index + 1));
  }

  /** Goes ahead if the level on show can be played, and otherwise points at its first error. */
  private ifPlayable(use: () => void): void {
    if (this.draft.reading.level) use();
    else this.showErrors();
  }

  private showErrors(): void {
    this.showProblems(this.draft.reading.problems);
    this.checkPane.reveal();
  }
}
