import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { partition, union } from 'lodash-es';
import type { DrawnLevel } from '../draft/draft-level';
import type { Inspector } from '../inspector';
import { ghostSwatch } from '../map/swatches';
import type { Workspace } from '../workspace';
import { withNoGhosts } from './cast-edits';
import {
  areNamesakesUnlike,
  ghostCalled,
  ghostName,
  ghostsInPlay,
  type PlayingGhost,
} from './ghosts-in-play';
import { withPaintedGhosts } from './painted-ghosts';

/** Lists the ghosts of the maze on show and the rest of the cast. Picking one opens its form. */
export function ghostsPane(workspace: Workspace, inspector: Inspector): unknown {
  const { draft } = workspace;
  const level = draft.played;
  const { all, listed, starts, areAsPainted } = ghostsInPlay(level);
  // Only a change to these shows here, so a stroke that paints no ghost draws none of it again.
  const shown = JSON.stringify([all, starts.length, level.cast]);
  return guard([draft, shown], () => {
    const ids = union(
      all.map(({ id }) => id),
      Object.keys(level.cast ?? {}),
    );
    const item = (ghost: PlayingGhost, note?: string, entry?: number): TemplateResult =>
      html`<li>
        <button @click=${() => inspector.openGhost(ghost.id, entry)}>
          ${ghostSwatch(ghost)} <span class="name">${ghostName(ghost)}</span>
          ${note ? html`<small>${note}</small>` : nothing}
        </button>
      </li>`;
    const member = (id: string): TemplateResult[] => {
      const playing = all.filter((ghost) => ghost.id === id);
      if (playing.length === 0) return [item(ghostCalled(level, id), 'not here')];
      // Entries of the list that share an id but not their settings get a form each.
      const [apart, alike] = partition(
        playing,
        ({ index }) => index < listed.length && areNamesakesUnlike(level, id),
      );
      return [
        ...apart.map((ghost) => item(ghost, `no. ${ghost.index + 1}`, ghost.index)),
        ...alike
          .slice(0, 1)
          .map((ghost) => item(ghost, alike.length > 1 ? `× ${alike.length}` : undefined)),
      ];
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
