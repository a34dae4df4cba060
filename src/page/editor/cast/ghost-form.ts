import { html, nothing, type TemplateResult } from 'lit-html';
import { capitalize } from 'lodash-es';
import { castMember, completeGhost } from '../../../engine/ghost-roles';
import type { CastMember } from '../../../engine/level';
import { PERSONALITIES, type PersonalityName } from '../../../engine/personalities';
import { CORNERS } from '../../../engine/rule-set';
import { stockGhostIds } from '../../../formats/schema/ghost-problems';
import { GHOST_RANGES } from '../../../formats/schema/limits';
import { MAX_SIDE } from '../../../maze/limits';
import { tintGhost } from '../../../play/view/ghost-tint';
import { rulesFor } from '../../../rules/rule-sets';
import {
  colorField,
  numberField,
  optionalField,
  selectField,
  settingsOf,
  textField,
  whenChanged,
} from '../fields';
import type { Draft } from '../draft/draft';
import { mazesSharing } from '../draft/legend-edits';
import { playedLevel } from '../draft/draft-level';
import { goalOffer } from '../panes/goal-form';
import { describeRemoval } from '../tiles/tile-edits';
import { symbolField } from '../tiles/symbol-field';
import type { Workspace } from '../workspace';
import { listWithChange, symbolOfGhost, withMember, withoutMember } from './cast-edits';
import { usualLookAhead } from './ghost-list';
import { ghostCalled, ghostName, ghostsInPlay, type PlayingGhost } from './ghosts-in-play';

type Change = (changed: CastMember, gesture?: unknown) => void;

const PERSONALITY_NAMES = Object.keys(PERSONALITIES) as PersonalityName[];

/** The settings of an id. They are written to the cast, so they hold wherever it is painted. */
export function ghostForm(workspace: Workspace, id: string, giveBrush: () => void): TemplateResult {
  const { draft } = workspace;
  const symbol = symbolOfGhost(draft.played, id);
  const change: Change = (changed, gesture) =>
    draft.apply(withMember(draft.contents, draft.index, id, changed), gesture);
  return html`
    ${ghostFields(draft, ghostCalled(draft.played, id), change, symbol && symbolField(workspace, symbol))}
    ${symbol ? nothing : html`<div class="line"><button id="give-brush" @click=${giveBrush}>Give it a brush</button></div>`}
  `;
}

/** The settings of one of several ghosts that a maze's list gives the same id. They are written to its entry. */
export function listEntryForm({ draft }: Workspace, ghost: PlayingGhost): TemplateResult {
  return ghostFields(draft, { ...ghost, isPlaying: true }, (changed, gesture) =>
    draft.set({ ghosts: listWithChange(draft.level, ghost.index, changed) }, gesture),
  );
}

function ghostFields(
  draft: Draft,
  ghost: ReturnType<typeof ghostCalled>,
  change: Change,
  symbolInput: unknown = nothing,
): TemplateResult {
  const { id } = ghost;
  const level = draft.played;
  // A ghost that isn't in the list takes after the rule set's first ghost, unless it is one of the others.
  const place =
    ghost.index < ghostsInPlay(level).listed.length && ghost.isPlaying ? ghost.index : 0;
  const { personality, lookAhead } = completeGhost(ghost, place, rulesFor(level));
  const setting = settingsOf<CastMember>({ ...ghost, personality }, change);
  const usualAhead = usualLookAhead(personality);
  // The line has the ghost's colour as `--tint`, for the colour field.
  const tint = whenChanged([id, ghost.look], (line: HTMLElement) => {
    line.className = 'line';
    tintGhost(line, { ...ghost, color: undefined });
  });
  return html`
    <div ${tint}>
      ${textField('Name', setting('name'), { id: 'ghost-name', placeholder: ghostName({ id }) })}
      ${symbolInput} ${colorField('Colour', setting('color'), 'var(--tint)', id)}
    </div>
    <div class="line">
      ${selectField('Personality', setting('personality'), PERSONALITY_NAMES, { id: 'ghost-personality', labelOf: capitalize })}
      <span id="ghost-summary" class="hint beside">${PERSONALITIES[personality].summary}</span>
    </div>
    <div class="line">
      ${numberField('Speed', setting('speed'), { id: 'ghost-speed', ...GHOST_RANGES.speed, step: 0.05, placeholder: '1' })}
      ${numberField('Bites to beat it', setting('bites'), { id: 'ghost-bites', ...GHOST_RANGES.bites, placeholder: '1' })}
    </div>
    <div class="line">
      ${optionalField('It sleeps until the eater is near', 'Steps away', setting('asleep'), 3, { id: 'ghost-asleep', ...GHOST_RANGES.asleep })}
    </div>
    <div class="line">
      ${optionalField('It chases when it sees the eater', 'Cells ahead', setting('sight'), 5, { id: 'ghost-sight', ...GHOST_RANGES.sight })}
    </div>
    ${(ghost.bites ?? 1) > 1 ? goalOffer(draft, 'ghosts') : nothing}
    <details id="ghost-advanced">
      <summary>Advanced</summary>
      <div class="line">
        ${selectField('Corner that it retreats to', setting('corner'), [undefined, ...CORNERS], { id: 'ghost-corner', labelOf: (corner) => capitalize(corner?.replace('-', ' ') ?? 'automatic') })}
        ${usualAhead ? numberField('Cells that it aims ahead', setting('lookAhead'), { id: 'ghost-look-ahead', min: 0, max: MAX_SIDE - 1, placeholder: String(lookAhead ?? usualAhead) }) : nothing}
      </div>
    </details>
  `;
}

/** Removes a member, and says what will become of its cells. A stock ghost that is as usual has nothing to remove. */
export function ghostRemoval(
  { draft }: Workspace,
  id: string,
): { outcome: string; remove(): void } | undefined {
  const { contents, index, played } = draft;
  if (!castMember(id, played) && !symbolOfGhost(played, id)) return undefined;
  const counts = mazesSharing(contents, index, 'cast', id).map(
    (version) => ghostsInPlay(playedLevel(version)).all.filter((ghost) => ghost.id === id).length,
  );
  const own = describeRemoval(contents, counts);
  return {
    outcome: stockGhostIds().includes(id)
      ? 'Removing it erases its own brush and settings. On a G it plays on as a stock ghost.'
      : own,
    remove: () => draft.repaint((now) => withoutMember(now, draft.index, id)),
  };
}
