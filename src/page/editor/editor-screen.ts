import { html, noChange, type TemplateResult } from 'lit-html';
import type { Point } from '../../maze/point';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { myLevels } from '../storage/my-levels';
import { ghostsPane } from './cast/ghosts-pane';
import type { Editor } from './editor';
import { isTouchScreen, textField, whenChanged } from './fields';
import { withLookOf } from './map/swatches';
import { advancedForm } from './panes/advanced-form';
import { checkPane } from './panes/check-pane';
import { gameForm, levelSettings, settingsForm } from './panes/settings-form';
import { sourcePane } from './panes/source-pane';
import { storyForm } from './panes/story-form';
import { themesPane } from './themes/themes-pane';
import type { Workspace } from './workspace';

const NOT_SAVED = 'Not saved: storage is blocked or full. Save a file to keep it.';

export function editorScreen(editor: Editor): TemplateResult {
  const { workspace, map, inspector, opener, strip } = editor;
  const { draft, notice, tabs } = workspace;
  const takeDrops = whenChanged([], (screen: HTMLElement) => opener.importer.takeDropsOn(screen));
  return html`
    <section
      id="editor"
      class="screen"
      data-tab=${tabs.current}
      ?data-studio=${editor.look.isInStudio}
      aria-labelledby="editor-heading"
      ${takeDrops}
      @out-of-range=${({ detail }: CustomEvent<string>) => workspace.say(detail)}
    >
      ${bar(editor)}
      <div id="notice-rail">
        <p
          id="editor-notice"
          role="alert"
          .textContent=${notice}
          @click=${() => workspace.say('')}
        ></p>
      </div>
      ${map.view(editor.look.posed)} ${opener.welcome()} ${strip.view()} ${tabButtons(workspace)}
      <div
        id="editor-pages"
        ${workspace.isRestyling ? noChange : withLookOf(draft.played)}
        ${whenChanged([draft], () => tabs.rewind())}
        @scroll=${tabs.onScroll}
      >
        ${tabs.page('draw', map.toolsView(inspector.buttons()))} ${side(editor)}
      </div>
      ${opener.dialogs.map((dialog) => dialog.view())}
    </section>
  `;
}

function tabButtons(workspace: Workspace): TemplateResult {
  const { tabs, draft, linkSize } = workspace;
  // A game's title is the first thing to type. On a touch screen the keyboard would hide the form.
  const showStory = (): void =>
    draft.contents.pack?.title || isTouchScreen() ? tabs.show('story') : workspace.reveal('story');
  return html`<nav id="editor-tabs" aria-label="Parts of the editor">
    ${tabs.button('draw')} ${tabs.button('map')} ${tabs.button('look')}
    ${tabs.button('story', showStory)} ${tabs.button('rules')}
    ${tabs.button('share', () => workspace.reveal('share'), linkSize.view())}
  </nav>`;
}

function side({ workspace, map, inspector, look, prover, share }: Editor): TemplateResult {
  const { draft, tabs } = workspace;
  const { rules, behaviours } = draft.level;
  const goTo = (cell: Point): void => map.goTo(cell);
  const check = checkPane(workspace, prover.view(goTo), goTo);
  const advanced = guard([draft, rules, behaviours], () =>
    advancedForm(draft, () => map.markNoUp()),
  );
  return html`<div id="editor-side">
    ${tabs.page('map', [inspector.view(), sourcePane(workspace), check, ghostsPane(workspace, inspector)])}
    ${tabs.page('look', look.view(themesPane(workspace)))}
    ${tabs.page('story', storyForm(workspace))}
    ${tabs.page('rules', [settingsForm(workspace), gameForm(draft), advanced])}
    ${tabs.page('share', share.view())}
  </div>`;
}

/** Undo and Redo are never `disabled`, which would drop the focus of someone pressing one over and over. */
function bar({ workspace, map, opener, actions, playtest }: Editor): TemplateResult {
  const { draft } = workspace;
  const saved = draft.saved ? 'Saved' : '';
  const nameOptions = {
    id: 'level-name',
    placeholder: 'Maze name',
    hidesLabel: true,
    onEnter: () => map.area.focus(),
  };
  return html`
    <header id="editor-bar" ${ref(workspace.panes.bar)}>
      <button id="editor-exit" @click=${() => actions.exit()}>
        ‹ <span class="roomy">Back</span>
      </button>
      <h1 id="editor-heading" class="unseen">Level editor</h1>
      ${textField('Level name', levelSettings(draft)('name'), nameOptions)}
      <span id="editor-saved" class=${myLevels.isSaved ? 'hint' : 'error'} role="status"
        >${myLevels.isSaved ? saved : NOT_SAVED}</span
      >
      <button id="open-library" @click=${() => opener.library.open()}>
        New<span class="roomy"> or open…</span>
      </button>
      <button
        id="undo"
        title="Ctrl+Z"
        aria-disabled=${!draft.canUndo}
        @click=${() => map.travel('undo')}
      >
        <span class="roomy">Undo</span>
      </button>
      <button
        id="redo"
        title="Ctrl+Y"
        aria-disabled=${!draft.canRedo}
        @click=${() => map.travel('redo')}
      >
        <span class="roomy">Redo</span>
      </button>
      <button id="playtest" class="primary" title="T" @click=${playtest}>
        <span class="roomy">Playtest</span>
      </button>
    </header>
  `;
}
