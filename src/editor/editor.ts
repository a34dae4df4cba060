import type { Level } from '../engine/level';
import type { Recording } from '../engine/recording';
import { Component, isTextField } from '../play/dom';
import type { Command } from '../play/input/controls';
import { myLevels } from '../storage/my-levels';
import { settings } from '../storage/settings';
import type { Display, Scene } from '../ui/scene';
import { CheckPane } from './check-pane';
import { Draft } from './draft';
import markup from './editor.html';
import { Importer } from './importer';
import { latestDraft, Library } from './library';
import { MapView } from './map-view';
import { Painter } from './painter';
import { Prover } from './prover';
import { ghostsOf, SettingsForm } from './settings-form';
import { SharePane } from './share-pane';
import { SourcePane } from './source-pane';
import { Toolbox } from './toolbox';

export { readDraft } from './draft';

const NOT_SAVED = 'Not saved: storage is blocked or full. Save a file to keep it.';

/** What to edit: a `#map=` link, or else a stored draft, or else a new draft of a level. */
export interface DraftSource {
  readonly link?: string;
  readonly id?: string;
  readonly level?: Level;
}

export interface EditorActions {
  playtest(level: Level): void;
  watch(run: Recording): void;
  /** Keeps the way to open this draft again, so that a reload brings each tab back to its own. */
  keepInHistory(source: DraftSource): void;
  /** Called on leaving, with the draft's id if it is stored and can be played. */
  onLeave(id: string | null): void;
  exit(): void;
}

/** Holds the draft, and keeps the editor's panes showing it. */
export class Editor extends Component implements Scene {
  private draft = latestDraft();
  private isOpen = false;
  private readonly name = this.part<HTMLInputElement>('level-name');
  private readonly current = (): Draft => this.draft;
  private readonly view = new MapView(() => this.checkPane.reveal());
  private readonly toolbox = new Toolbox(this.current, (tool) =>
    this.view.setScrolling(!tool.cells),
  );
  private readonly painter = new Painter(this.current, this.view, this.toolbox, () => this.show());
  private readonly importer = new Importer(
    (draft) => this.edit(draft),
    (message) => this.showError(message),
  );
  private readonly library = new Library(
    this.current,
    (draft) => this.edit(draft),
    (file) => this.importer.takeFile(file),
  );
  private readonly prover: Prover = new Prover(
    () => this.ifPlayable((level) => this.prover.start(level)),
    (run) => this.actions.watch(run),
  );
  private readonly checkPane: CheckPane = new CheckPane((point) => {
    this.view.area.focus();
    this.painter.moveTo(point, true);
  }, this.prover.root);
  private readonly sharePane = new SharePane(
    () => this.draft.level,
    (use) => this.ifPlayable(use),
  );
  private readonly sourcePane = new SourcePane(this.current);
  private readonly settingsForm = new SettingsForm(this.current);

  constructor(
    private readonly display: Display,
    private readonly actions: EditorActions,
  ) {
    super(markup);
    const { part, name } = this;
    const side = [this.sourcePane, this.checkPane, this.sharePane, this.settingsForm];
    part('editor-side').append(...side.map(({ root }) => root));
    part('editor-side').before(this.toolbox.root, this.view.root);
    part('editor-side').after(this.library.root);
    part('editor-exit').onclick = actions.exit;
    part('open-library').onclick = () => this.library.open();
    part('undo').onclick = () => this.draft.undo();
    part('redo').onclick = () => this.draft.redo();
    part('playtest').onclick = () => this.playtest();
    name.oninput = () => this.draft.set({ name: name.value || undefined }, name);
    this.importer.takeDropsOn(this.root);
    window.addEventListener('beforeunload', (event) => myLevels.isSaved || event.preventDefault());
  }

  /** With nothing to open, it stays on the draft that was last worked on. */
  open({ link, id, level }: DraftSource): void {
    if (link) return void this.importer.takeLink(link);
    if (id === this.draft.id) return;
    const draft = Draft.open(id ?? '') ?? (level && Draft.from(level, id));
    if (draft) this.edit(draft);
  }

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    const paste = (event: ClipboardEvent): void =>
      this.importer.takeTransfer(event, event.clipboardData);
    document.addEventListener('keydown', (event) => this.keyDown(event), { signal });
    document.addEventListener('paste', paste, { signal });
    myLevels.watch(() => this.catchUp(), signal);
    mounted.setPhase('editing');
    screens.show(this.root, this.view.area);
    this.isOpen = true;
    this.draft.onChange = () => this.changed();
    this.keepInHistory();
    this.catchUp();
  }

  leave(): void {
    const { id, reading } = this.draft;
    this.isOpen = false;
    this.library.close();
    this.painter.end();
    this.actions.onLeave(reading.level && id in myLevels.get() ? id : null);
  }

  advance(): void {
    this.prover.work();
  }

  command(command: Command): void {
    if (command === 'start') this.playtest();
    if (command === 'back') this.actions.exit();
  }

  showError(message: string): void {
    this.library.close();
    this.view.showNotice(message);
  }

  private edit(draft: Draft): void {
    this.painter.end();
    this.draft = draft;
    draft.onChange = () => this.changed();
    this.keepInHistory();
    this.changed();
    this.library.close();
    this.root.scrollTop = this.part('editor-side').scrollTop = 0;
    this.view.area.focus({ preventScroll: true });
  }

  private keepInHistory(): void {
    if (this.isOpen) this.actions.keepInHistory({ id: this.draft.id, level: this.draft.level });
  }

  private catchUp(): void {
    this.draft.catchUp();
    this.show();
  }

  private changed(): void {
    this.prover.forget();
    this.sharePane.forget();
    this.view.showNotice('');
    const { level } = this.draft;
    // Checking a large map takes longer than a frame, so it waits for the end of the stroke.
    if (this.painter.isPainting && this.view.isLarge) this.view.draw(level, ghostsOf(level));
    else this.show();
  }

  private show(): void {
    const { level, problems, canUndo, canRedo } = this.draft;
    for (const pane of [this.toolbox, this.sourcePane, this.settingsForm]) pane.show();
    if (this.name.value !== (level.name ?? '')) this.name.value = level.name ?? '';
    this.view.draw(level, ghostsOf(level), problems);
    this.view.showTally(problems);
    this.painter.describe();
    this.checkPane.show(problems);
    const saved = this.draft.id in myLevels.get() ? 'Saved' : '';
    Object.assign(this.part('editor-saved'), {
      className: myLevels.isSaved ? 'hint' : 'error',
      textContent: myLevels.isSaved ? saved : NOT_SAVED,
    });
    // Not `disabled`, which would drop the focus of someone pressing it over and over.
    this.part('undo').setAttribute('aria-disabled', String(!canUndo));
    this.part('redo').setAttribute('aria-disabled', String(!canRedo));
  }

  private keyDown(event: KeyboardEvent): void {
    // The game's own keys would take the arrows from the editor's controls.
    event.stopPropagation();
    if (event.defaultPrevented || event.altKey || this.library.isOpen) return;
    if (this.shortcut(event)) event.preventDefault();
  }

  private shortcut(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    const withControl = event.ctrlKey || event.metaKey;
    const isTyping = isTextField(event.target) || event.target instanceof HTMLSelectElement;
    if (!withControl && !settings.get().editorShortcuts) return false;
    if (withControl ? key === 'enter' : key === 't' && !isTyping) this.playtest();
    else if (isTextField(event.target)) return false;
    else if (!withControl) return !isTyping && this.toolbox.pickByKey(event);
    else if (key === 'z' && !event.shiftKey) this.travel('undo');
    else if (key === 'z' || key === 'y') this.travel('redo');
    else return false;
    return true;
  }

  private travel(way: 'undo' | 'redo'): void {
    this.painter.end();
    this.draft[way]();
  }

  private playtest(): void {
    this.ifPlayable(this.actions.playtest);
  }

  /** Uses the level if it can be played, and otherwise points at its first error. */
  private ifPlayable(use: (level: Level) => void): void {
    const { level } = this.draft.reading;
    if (level) use(level);
    else this.checkPane.reveal();
  }
}
