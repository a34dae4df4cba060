import { html, noChange, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Level } from '../../../engine/level';
import { stillPicture } from '../map/still-picture';
import type { Workspace } from '../workspace';
import { keepsDrawings, type Theme, THEMES, withTheme } from './themes';

const SAMPLE: Level = { ghosts: ['red'], map: ['#####', 'P.o G', '#####'] };
const SAMPLES = THEMES.map(({ look }) => ({ ...SAMPLE, ...look }));

/** The samples aren't drawn until their page is first shown. */
export function themesPane(workspace: Workspace): unknown {
  const isShown = workspace.tabs.current === 'look';
  const take = (theme: Theme): void => {
    const { draft } = workspace;
    if (draft.apply(withTheme(draft.contents, theme)) && keepsDrawings(draft.played)) {
      workspace.say('The pictures that are drawn in pixels stay as they were.');
    }
  };
  const card = (theme: Theme, index: number): TemplateResult =>
    html`<button id="theme-${theme.name.toLowerCase()}" @click=${() => take(theme)}>
      <span class="sample">${isShown ? stillPicture(SAMPLES[index], 14) : noChange}</span
      >${theme.name}
    </button>`;
  return guard(
    [isShown],
    () =>
      html`<section>
        <h2>Theme for the whole game</h2>
        <div id="themes">${THEMES.map(card)}</div>
      </section>`,
  );
}
