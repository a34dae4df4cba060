import { html, type TemplateResult } from 'lit-html';
import type { Point } from '../../maze/point';
import { guard } from 'lit-html/directives/guard.js';
import { myLevels } from '../storage/my-levels';
import { ghostsPane } from './cast/ghosts-pane';
import type { Editor } from './editor';
import { textField, whenChanged } from './fields';
import { advancedForm } from './panes/advanced-form';
import { checkPane } from './panes/check-pane';
import { levelSettings, packForm, settingsForm } from './panes/settings-form';
import { sourcePane } from './panes/source-pane';

const NOT_SAVED = 'Not saved: storage is blocked or full. Save a file to keep it.';

export function editorScreen(editor: Editor): TemplateResult {
  const { workspace, map, inspector, opener, prover, strip, share } = editor;
  const { draft, notice } = workspace;
  const { level } = draft;
  const takeDrops = whenChanged([], (screen: HTMLElement) => opener.importer.takeDropsOn(screen));
  const goTo = (cell: Point): void => map.goTo(cell);
  const scrollToTop = whenChanged([draft], (side) => side.scrollTo(0, 0));
  return html`
    <section
      id="editor"
      class="screen"
      aria-labelledby="editor-heading"
      ${takeDrops}
      @out-of-range=${({ detail }: CustomEvent<string>) => workspace.say(detail)}
    >
      ${bar(editor)}
      <div id="editor-tools">${map.toolsView(inspector.buttons())}</div>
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
        ${inspector.view()} ${sourcePane(workspace)}
        ${checkPane(workspace, prover.view(goTo), goTo)} ${packForm(draft)} ${share.view()}
        ${settingsForm(workspace)} ${ghostsPane(workspace, inspector)}
        ${guard([draft, level.rules, level.behaviours], () => advancedForm(draft, () => map.markNoUp()))}
      </div>
      ${opener.dialogs.map((dialog) => dialog.view())}
    </section>
  `;
}

/** Undo and Redo are never `disabled`, which would drop the focus of someone pressing one over and over. */
function bar({ workspace, map, opener, actions, playtest }: Editor): TemplateResult {
  const { draft } = workspace;
  const saved = draft.saved ? 'Saved' : '';
  const nameOptions = { id: 'level-name', placeholder: 'Name your level', hidesLabel: true };
  return html`
    <header id="editor-bar">
      <button id="editor-exit" @click=${() => actions.exit()}>‹ Back</button>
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
      <button id="playtest" class="primary" title="T" @click=${playtest}>Playtest</button>
    </header>
  `;
}
