import { html, nothing, type TemplateResult } from 'lit-html';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { union } from 'lodash-es';
import { completeGhost, DRAWN_GHOSTS } from '../../../engine/ghost-roles';
import type { LevelGhost } from '../../../engine/level';
import { PERSONALITIES } from '../../../engine/personalities';
import { CORNERS } from '../../../engine/rule-set';
import { MAX_GHOSTS } from '../../../maze/limits';
import { tintGhost } from '../../../play/view/ghost-tint';
import { rulesFor } from '../../../rules/rule-sets';
import type { Draft } from '../draft/draft';
import {
  colorField,
  numberField,
  selectField,
  settingsOf,
  textField,
  whenChanged,
} from '../fields';
import { addGhost, changeGhost, ghostsOf, removeGhost, usualLookAhead } from './ghost-edits';

export function ghostsForm(draft: Draft): TemplateResult {
  const { level } = draft;
  const ghosts = ghostsOf(level);
  const isFull = ghosts.length >= MAX_GHOSTS;
  const addButton = createRef<HTMLElement>();
  const remove = (index: number): void => {
    // The last row goes with its button, so the focus moves on first.
    if (index === ghosts.length - 1) addButton.value?.focus();
    draft.set({ ghosts: removeGhost(level, index) });
  };
  return html`
    <h2>Ghosts</h2>
    <ul id="level-ghosts" aria-label="Ghosts">
      ${ghosts.map((ghost, index) => ghostRow(draft, ghost, index, () => remove(index)))}
    </ul>
    <div class="line">
      <button
        id="add-ghost"
        aria-disabled=${isFull}
        ${ref(addButton)}
        @click=${() => isFull || draft.set({ ghosts: addGhost(level) })}
      >
        Add a ghost
      </button>
      <button
        id="reset-ghosts"
        aria-disabled=${!level.ghosts}
        @click=${() => draft.set({ ghosts: undefined })}
      >
        Use the rule set's ghosts
      </button>
    </div>
  `;
}

function ghostRow(
  draft: Draft,
  ghost: LevelGhost,
  index: number,
  remove: () => void,
): TemplateResult {
  const { level } = draft;
  const { id, color, speed = 1 } = ghost;
  const { personality, corner, lookAhead } = completeGhost(ghost, index, rulesFor(level));
  const usualAhead = usualLookAhead(personality);
  const setting = settingsOf<LevelGhost>(
    { ...ghost, personality, corner, speed, lookAhead: lookAhead ?? usualAhead },
    (change, gesture) => draft.set({ ghosts: changeGhost(level, index, change) }, gesture),
    `ghost ${index + 1}`,
  );
  // The row has the ghost's colour as `--tint`, for the portrait and for the colour field.
  const tint = whenChanged([id, color], (row: HTMLElement) => {
    row.className = '';
    tintGhost(row, { id, color, index });
  });
  return html`<li ${tint}>
    <span class="swatch"><span class="ghost"></span></span>
    <div class="line">
      ${textField('Name', setting('name'))}
      ${selectField('Look', setting('id'), union(DRAWN_GHOSTS, [id]))}
      ${colorField('Colour', setting('color'), 'var(--tint)', id)}
      ${selectField<string>('Personality', setting('personality'), Object.keys(PERSONALITIES))}
      ${numberField('Speed', setting('speed'), { min: 0.1, max: 3, step: 0.05 })}
      ${selectField('Corner', setting('corner'), CORNERS)}
      ${usualAhead ? numberField('Look-ahead', setting('lookAhead'), { min: 0, max: 127 }) : nothing}
    </div>
    <button aria-label="Remove ghost ${index + 1}" @click=${remove}>✕</button>
  </li>`;
}
