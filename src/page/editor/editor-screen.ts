import { html, type TemplateResult } from 'lit-html';
import { myLevels } from '../storage/my-levels';
import { textField, whenChanged } from './fields';
import type { MapEditor } from './map/map-editor';
import type { Opener } from './open/opener';
import { checkPane } from './panes/check-pane';
import type { PackStrip } from './panes/pack-strip';
import type { Prover } from './panes/prover';
import { levelSettings, packForm, settingsForm } from './panes/settings-form';
import type { SharePane } from './panes/share-pane';
import { sourcePane } from './panes/source-pane';
import type { Workspace } from './workspace';

const NOT_SAVED = 'Not saved: storage is blocked or full. Save a file to keep it.';

/** The parts of the editor that have a state of their own. The other panes follow from the draft alone. */
export interface EditorModel {
  readonly workspace: Workspace;
  readonly map: MapEditor;
  readonly opener: Opener;
  readonly prover: Prover;
  readonly strip: PackStrip;
  readonly share: SharePane;
}

interface BarActions {
  playtest(): void;
  exit(): void;
}

export function editorScreen(model: EditorModel, actions: BarActions): TemplateResult {
  const { workspace, map, opener, prover, strip, share } = model;
  const { draft, notice } = workspace;
  const takeDrops = whenChanged([], (screen: HTMLElement) => opener.importer.takeDropsOn(screen));
  const scrollToTop = whenChanged([draft], (side) => side.scrollTo(0, 0));
  return html`
    <section id="editor" class="screen" aria-labelledby="editor-heading" ${takeDrops}>
      ${bar(model, actions)}
      <div id="editor-tools">${map.toolsView()}</div>
      <div id="notice-rail">
        <p
          id="editor-notice"
          role="alert"
          .textContent=${notice}
          @click=${() => workspace.say('')}
        ></p>
      </div>
      ${map.view()} ${strip.view()}
      <div id="editor-side" ${scrollToTop}>
        ${sourcePane(workspace)} ${checkPane(workspace, prover.view(), (cell) => map.goTo(cell))}
        ${packForm(draft)} ${share.view()} ${settingsForm(workspace)}
      </div>
      ${opener.dialogs.map((dialog) => dialog.view())}
    </section>
  `;
}

/** Undo and Redo are never `disabled`, which would drop the focus of someone pressing one over and over. */
function bar({ workspace, map, opener }: EditorModel, actions: BarActions): TemplateResult {
  const { draft } = workspace;
  const saved = draft.saved ? 'Saved' : '';
  const nameOptions = { id: 'level-name', placeholder: 'Name your level', hidesLabel: true };
  return html`
    <header id="editor-bar">
      <button id="editor-exit" @click=${actions.exit}>‹ Title</button>
      <h1 id="editor-heading" class="unseen">Level editor</h1>
      ${textField('Level name', levelSettings(draft)('name'), nameOptions)}
      <span id="editor-saved" class=${myLevels.isSaved ? 'hint' : 'error'} role="status"
        >${myLevels.isSaved ? saved : NOT_SAVED}</span
      >
      <button id="show-share" @click=${() => workspace.reveal('share')}>Share</button>
      <button id="open-library" @click=${() => opener.library.open()}>New or open…</button>
      <button
        id="undo"
        title="Ctrl+Z"
        aria-disabled=${!draft.canUndo}
        @click=${() => map.travel('undo')}
      >
        Undo
      </button>
      <button
        id="redo"
        title="Ctrl+Y"
        aria-disabled=${!draft.canRedo}
        @click=${() => map.travel('redo')}
      >
        Redo
      </button>
      <button id="playtest" class="primary" title="T" @click=${actions.playtest}>Playtest</button>
    </header>
  `;
}
