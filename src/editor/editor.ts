import type { Level } from '../engine/level';
import type { App } from '../page/app';
import { byId, isTextField } from '../page/dom';
import type { Command } from '../page/input/controls';
import { addScreens } from '../page/lazy';
import { watchReplay } from '../page/replay/replay-scene';
import type { Scene } from '../page/scenes/scene';
import { myLevels } from '../page/storage/my-levels';
import { MAP_MARK } from '../formats/level-link';
import { settings } from '../page/storage/settings';
import { Draft } from './draft';
import markup from './editor.html';
import { Importer } from './importer';
import { latestDraft, Library } from './library';
import { MazeActions } from './maze-actions';
import { Painter } from './painter';
import { PlaytestScene } from './playtest';
import { listProblems } from './problem-list';
import { Prover } from './prover';
import { ghostsOf, SettingsForm } from './settings-form';
import { forgetSharing, offerSharing } from './sharing';
import { Sheet } from './sheet';
import { SourcePane } from './source-pane';
import { Toolbox } from './toolbox';

const NOT_SAVED = 'Not saved: storage is blocked or full. Save a file to keep it.';

let editor: Editor | undefined;

/** Opens the editor: on the level that the title screen has chosen, if that isn't a built-in one. */
export function openEditor(app: App): void {
  addScreens(markup);
  const { level, source = '' } = app.choice;
  const link = new URLSearchParams(location.search).has('edit') ? location.hash : '';
  const chosen = Draft.open(source) ?? (level ? Draft.from(level) : remembered());
  editor ??= new Editor(app, chosen ?? latestDraft());
  app.go(editor);
  if (link.startsWith(MAP_MARK)) void editor.importer.takeLink(link);
  else if (chosen && chosen.id !== editor.draft.id) editor.edit(chosen);
}

/** The history entry holds the draft, so that a reload brings each tab back to its own. */
function remembered(): Draft | null {
  const { id, level } = (history.state ?? {}) as Partial<Pick<Draft, 'id' | 'level'>>;
  return id && level ? (Draft.open(id) ?? Draft.from(level, id)) : null;
}

/** Holds the draft, and keeps the editor's parts showing it. */
class Editor implements Scene {
  private readonly current = (): Draft => this.draft;
  private readonly toolbox = new Toolbox();
  private readonly sheet = new Sheet();
  private readonly painter = new Painter(this.current, this.sheet, this.toolbox, () => this.show());
  private readonly library = new Library(this.current, (draft) => this.edit(draft));
  readonly importer = new Importer(
    (draft) => this.edit(draft),
    (message) => this.refuse(message),
  );
  private readonly prover = new Prover(
    (run) => void watchReplay(this.app, run, () => this.app.go(this)),
  );
  private readonly panes = [
    new MazeActions(this.current),
    new SourcePane(this.current),
    new SettingsForm(this.current),
  ];
  private listening = new AbortController();

  constructor(
    private readonly app: App,
    public draft: Draft,
  ) {
    byId('editor-exit').onclick = () => this.exit();
    byId('undo').onclick = () => this.draft.undo();
    byId('redo').onclick = () => this.draft.redo();
    byId('playtest').onclick = () => this.playtest();
    byId('easel-tally').onclick = () => this.pointAtProblems();
    byId('editor-notice').onclick = () => (byId('editor-notice').textContent = '');
    window.addEventListener('beforeunload', (event) => myLevels.isSaved || event.preventDefault());
    byId('prove').onclick = () => this.ifPlayable((level) => this.prover.start(level));
    offerSharing(
      () => this.draft.level,
      (use) => this.ifPlayable(use),
    );
  }

  enter(): void {
    this.listening = new AbortController();
    const options = { signal: this.listening.signal };
    document.addEventListener('keydown', (event) => this.keyDown(event), options);
    document.addEventListener(
      'paste',
      (event) => this.importer.takeTransfer(event, event.clipboardData),
      options,
    );
    window.addEventListener('storage', () => this.catchUp(), options);
    this.app.setPhase('editing');
    this.app.screens.show(byId('editor'), byId('easel'));
    this.draft.onChange = () => this.changed();
    this.remember();
    this.catchUp();
  }

  leave(): void {
    this.listening.abort();
    this.library.close();
    this.painter.end();
  }

  advance(): void {
    this.prover.work();
  }

  command(command: Command): void {
    if (command === 'start') this.playtest();
    if (command === 'back') this.exit();
  }

  edit(draft: Draft): void {
    this.painter.end();
    this.draft = draft;
    draft.onChange = () => this.changed();
    this.remember();
    this.changed();
    this.library.close();
    byId('editor').scrollTop = byId('editor-side').scrollTop = 0;
    byId('easel').focus({ preventScroll: true });
  }

  private refuse(message: string): void {
    this.library.close();
    byId('editor-notice').textContent = message;
  }

  private remember(): void {
    history.replaceState({ id: this.draft.id, level: this.draft.level }, '', '?edit');
  }

  private catchUp(): void {
    this.draft.catchUp();
    this.show();
  }

  private changed(): void {
    this.prover.forget();
    forgetSharing();
    byId('editor-notice').textContent = '';
    const { level } = this.draft;
    // Checking a large map takes longer than a frame, so it waits for the end of the stroke.
    if (this.painter.isPainting && this.sheet.isLarge) this.sheet.draw(level, ghostsOf(level));
    else this.show();
  }

  private show(): void {
    const { level, problems, canUndo, canRedo } = this.draft;
    for (const pane of this.panes) pane.show();
    this.sheet.draw(level, ghostsOf(level), problems);
    this.painter.describe();
    listProblems(problems, (point) => {
      byId('easel').focus();
      this.painter.moveTo(point, true);
    });
    const saved = this.draft.id in myLevels.get() ? 'Saved' : '';
    Object.assign(byId('editor-saved'), {
      className: myLevels.isSaved ? 'hint' : 'error',
      textContent: myLevels.isSaved ? saved : NOT_SAVED,
    });
    // Not `disabled`, which would drop the focus of someone pressing it over and over.
    byId('undo').setAttribute('aria-disabled', String(!canUndo));
    byId('redo').setAttribute('aria-disabled', String(!canRedo));
  }

  private keyDown(event: KeyboardEvent): void {
    // The game's own keys would take the arrows from the editor's controls.
    event.stopPropagation();
    this.app.gesture();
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
    this.ifPlayable((level) =>
      this.app.go(new PlaytestScene(this.app, level, () => this.app.go(this))),
    );
  }

  /** Or else points at the first error. */
  private ifPlayable(use: (level: Level) => void): void {
    const { level } = this.draft.reading;
    if (level) use(level);
    else this.pointAtProblems();
  }

  private pointAtProblems(): void {
    byId('verdict').scrollIntoView({ block: 'center' });
    byId('problems').querySelector('button')?.focus();
    byId('verdict').animate({ opacity: [0, 1] }, 500);
  }

  private exit(): void {
    history.replaceState(null, '', location.pathname);
    const title = this.app.showTitle({ rules: this.app.choice.rules, startLevel: 1 });
    const { id, reading } = this.draft;
    if (reading.level && id in myLevels.get()) title.pickMaze(id);
  }
}
