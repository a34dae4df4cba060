import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { union } from 'lodash-es';
import type { DrawnLevel } from '../draft/draft-level';
import type { Inspector } from '../inspector';
import { ghostSwatch } from '../map/swatches';
import type { Workspace } from '../workspace';
import { withNoGhosts } from './cast-edits';
import { ghostCalled, ghostName, ghostsInPlay } from './ghosts-in-play';
import { withPaintedGhosts } from './painted-ghosts';

/** Lists the ghosts of the maze on show and the rest of the cast. Picking one opens its form. */
export function ghostsPane(workspace: Workspace, inspector: Inspector): unknown {
  const { draft } = workspace;
  const level = draft.played;
  const { all, starts, areAsPainted } = ghostsInPlay(level);
  // Only a change to these shows here, so a stroke that paints no ghost draws none of it again.
  const shown = JSON.stringify([all, starts.length, level.cast]);
  return guard([draft, shown], () => {
    const ids = union(
      all.map(({ id }) => id),
      Object.keys(level.cast ?? {}),
    );
    const member = (id: string): TemplateResult => {
      const ghost = ghostCalled(level, id);
      const { length } = all.filter((one) => one.id === id);
      const count = length === 0 ? 'not here' : `× ${length}`;
      return html`<li>
        <button @click=${() => inspector.openGhost(id)}>
          ${ghostSwatch(ghost)} <span class="name">${ghostName(ghost)}</span>
          ${length === 1 ? nothing : html`<small>${count}</small>`}
        </button>
      </li>`;
    };
    const keepPainted = ({ target }: Event): void => {
      ((target as Element).nextElementSibling as HTMLElement).focus();
      draft.repaintLevel(withPaintedGhosts);
    };
    return html`<section id="ghosts-pane" ${ref(workspace.panes.ghosts)}>
      <h2>Ghosts</h2>
      <p id="ghosts-note" class=${areAsPainted ? 'hint' : 'callout'}>${describeGhosts(level)}</p>
      <div class="line">
        <button id="keep-painted" ?hidden=${areAsPainted} @click=${keepPainted}>
          Play what is painted
        </button>
        <button
          id="no-ghosts"
          aria-disabled=${all.length === 0 && areAsPainted}
          @click=${() => draft.repaintLevel(withNoGhosts)}
        >
          No ghosts
        </button>
      </div>
      <ul id="level-ghosts" aria-label="Ghosts" ?hidden=${ids.length === 0}>
        ${ids.map(member)}
      </ul>
    </section>`;
  });
}

function describeGhosts(level: DrawnLevel): string {
  const { all, listed, starts, areAsPainted } = ghostsInPlay(level);
  if (areAsPainted) {
    return all.length === 0
      ? 'This maze has no ghosts. Paint one to add it.'
      : 'The ghosts that are painted are the ghosts that play. Pick one to change it.';
  }
  if (listed.length === 0) return "This maze's list of ghosts is empty, so none starts on a G.";
  if (starts.length > 0) {
    return `This maze has fewer G cells than ghosts, so ${listed.length} ghosts share the ones that it has.`;
  }
  return listed.length === 1
    ? 'One ghost plays without being painted. The game chooses its start.'
    : `${listed.length} ghosts play without being painted. The game chooses their starts.`;
}
