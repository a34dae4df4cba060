import type { Level } from '../engine/level';
import type { App } from '../page/app';
import { byId, isTextField } from '../page/dom';
import type { Command } from '../page/input/controls';
import { watchReplay } from '../page/replay/replay-scene';
import type { Scene } from '../page/scenes/scene';
import { Draft } from './draft';
import markup from './editor.html';
import { draftOf, latestDraft, Library } from './library';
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

let editor: Editor | undefined;

/** Opens the editor: on the level that the title screen has chosen, if that isn't a built-in one. */
export function openEditor(app: App): void {
  if (!editor) byId('announcer').insertAdjacentHTML('beforebegin', markup);
  const { level, source = '' } = app.choice;
  // The history entry remembers the draft, so that a reload brings each tab back to its own.
  const chosen =
    Draft.open(source) ?? (level ? draftOf(level) : Draft.open(String(history.state?.draft)));
  editor ??= new Editor(app, chosen ?? latestDraft());
  app.go(editor);
  if (chosen && chosen.id !== editor.draft.id) editor.edit(chosen);
}

/** Holds the draft, and keeps the editor's parts showing it. */
class Editor implements Scene {
  private readonly current = (): Draft => this.draft;
  private readonly toolbox = new Toolbox();
  private readonly sheet = new Sheet();
  private readonly painter = new Painter(this.current, this.sheet, this.toolbox);
  private readonly library = new Library(this.current, (draft) => this.edit(draft));
  private readonly prover = new Prover(
    (run) => void watchReplay(this.app, run, () => this.app.go(this)),
  );
  private readonly panes = [
    new MazeActions(this.current),
    new SourcePane(this.current),
    new SettingsForm(this.current),
    this.library,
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
    document.addEventListener('paste', (event) => this.library.paste(event), options);
    window.addEventListener('storage', () => this.catchUp(), options);
    this.app.setPhase('editing');
    this.app.screens.show(byId('editor'), byId('easel'));
    this.draft.onChange = () => this.changed();
    this.remember();
    this.catchUp();
  }

  leave(): void {
    this.listening.abort();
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
  }

  private remember(): void {
    history.replaceState({ draft: this.draft.id }, '', '?edit');
  }

  private catchUp(): void {
    this.draft.catchUp();
    this.show();
  }

  private changed(): void {
    this.prover.forget();
    forgetSharing();
    this.show();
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
    // Not `disabled`, which would drop the focus of someone pressing it over and over.
    byId('undo').setAttribute('aria-disabled', String(!canUndo));
    byId('redo').setAttribute('aria-disabled', String(!canRedo));
  }

  private keyDown(event: KeyboardEvent): void {
    // The game's own keys would take the arrows from the editor's controls.
    event.stopPropagation();
    this.app.gesture();
    if (!event.defaultPrevented && !event.altKey && this.shortcut(event)) event.preventDefault();
  }

  private shortcut(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    const withControl = event.ctrlKey || event.metaKey;
    const isTyping = isTextField(event.target) || event.target instanceof HTMLSelectElement;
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
    if (level) return use(level);
    byId('verdict').scrollIntoView({ block: 'center' });
    byId('problems').querySelector('button')?.focus();
    byId('verdict').animate({ opacity: [0, 1] }, 500);
  }

  private exit(): void {
    history.replaceState(null, '', location.pathname);
    this.app.showTitle({ rules: this.app.choice.rules, startLevel: 1 });
  }
}
