// The forms for a pack's and a level's settings. A new setting is one more line of a template.
import { html, noChange, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Level } from '../../../engine/level';
import { parSeconds } from '../../../engine/level-time';
import { onLevel } from '../../../engine/rule-set';
import { buildStage } from '../../../engine/stage';
import { LEVEL_RANGES } from '../../../formats/schema/limits';
import { RULE_SETS, rulesFor } from '../../../rules/rule-sets';
import type { Draft } from '../draft/draft';
import type { PackSettings } from '../draft/draft-pack';
import { numberField, selectField, type Setting, settingsOf, type SettingsOf } from '../fields';
import { isLarge } from '../map/picture';
import type { Workspace } from '../workspace';
import { goalForm, hasTreasure } from './goal-form';

export function levelSettings(draft: Draft): SettingsOf<Level> {
  return settingsOf<Level>(draft.level, (change, gesture) => draft.set(change, gesture));
}

export function packSettings(draft: Draft): SettingsOf<PackSettings> {
  return settingsOf<PackSettings>(draft.contents.pack ?? {}, (change, gesture) =>
    draft.setPack(change, gesture),
  );
}

/** The settings that hold for every maze. */
export function gameForm(draft: Draft): TemplateResult {
  const setting = packSettings(draft);
  const usualLives = String(rulesFor(draft.level).lives);
  const rules = draft.contents.pack
    ? rulesField(setting('rules'), 'pack-rules')
    : rulesField(levelSettings(draft)('rules'), 'level-rules');
  return html`<section id="pack-form">
    <h2>The whole game</h2>
    <div class="line">
      ${rules}
      ${numberField('Lives', setting('lives'), { id: 'pack-lives', min: 1, max: 9, placeholder: usualLives })}
    </div>
  </section>`;
}

export function settingsForm(workspace: Workspace): TemplateResult {
  const { draft } = workspace;
  const { level } = draft;
  const setting = levelSettings(draft);
  const usualEnergizer = String(onLevel(rulesFor(level).energizerSeconds, 1));
  return html`<section>
    <h2>This maze</h2>
    ${guard([draft, level.goal, hasTreasure(draft)], () => goalForm(workspace))}
    <div class="line" @focusin=${workspace.redraw}>
      ${numberField('Speed', setting('speed'), { id: 'level-speed', ...LEVEL_RANGES.speed, step: 0.05, placeholder: '1' })}
      ${numberField('Time limit (s)', setting('timeLimit'), { id: 'level-time-limit', ...LEVEL_RANGES.timeLimit, step: 'any', placeholder: 'None' })}
      ${numberField('Par (s)', setting('parSeconds'), { id: 'level-par', ...LEVEL_RANGES.parSeconds, step: 'any', placeholder: usualPar(workspace) })}
      ${numberField('Energizer (s)', setting('energizerSeconds'), { id: 'level-energizer', ...LEVEL_RANGES.energizerSeconds, step: 'any', placeholder: usualEnergizer })}
      ${numberField('Light (cells)', setting('light'), { id: 'level-light', ...LEVEL_RANGES.light, placeholder: 'All' })}
    </div>
  </section>`;
}

function rulesField(setting: Setting<string>, id: string): TemplateResult {
  const labelOf = (rules: string): string => rulesFor({ rules, map: [] }).name;
  return selectField(
    'Rules',
    setting,
    RULE_SETS.map((rules) => rules.id),
    { id, labelOf },
  );
}

/**
 * The par that follows from the maze. That takes a reading of the whole maze, so it waits for a pause
 * in the drawing. On a large map it also waits for the field to have the focus.
 */
function usualPar({ draft, isSettled }: Workspace): unknown {
  if (isLarge(draft.level.map) && document.activeElement?.id !== 'level-par') return 'Auto';
  if (!isSettled) return noChange;
  return guard([draft.version, draft.index], () => {
    if (!draft.reading.level) return '';
    const level = draft.played;
    return parSeconds(
      buildStage(rulesFor(level), { ...level, parSeconds: undefined }, draft.index + 1),
    );
  });
}
