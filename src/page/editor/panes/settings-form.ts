// The forms for a pack's and a level's settings. A new setting is one more line of a template.
import { html, noChange, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { isUndefined, omitBy } from 'lodash-es';
import type { Level } from '../../../engine/level';
import { parSeconds } from '../../../engine/level-time';
import { onLevel } from '../../../engine/rule-set';
import { buildStage } from '../../../engine/stage';
import { LEVEL_RANGES } from '../../../formats/schema/limits';
import { RULE_SETS, rulesFor } from '../../../rules/rule-sets';
import type { Draft } from '../draft/draft';
import { unlessEmpty } from '../draft/legend-edits';
import {
  colorField,
  numberField,
  selectField,
  type Setting,
  settingsOf,
  type SettingsOf,
  textField,
} from '../fields';
import { isLarge } from '../map/picture';
import type { Workspace } from '../workspace';
import { goalForm, hasTreasure } from './goal-form';

type Colors = Level['colors'];

export function levelSettings(draft: Draft): SettingsOf<Level> {
  return settingsOf<Level>(draft.level, (change, gesture) => draft.set(change, gesture));
}

/** A lone level has no such form. */
export function packForm(draft: Draft): TemplateResult | typeof nothing {
  const { pack } = draft.contents;
  if (!pack) return nothing;
  const setting = settingsOf(pack, (change, gesture) => draft.setPack(change, gesture));
  const usualLives = String(rulesFor(draft.level).lives);
  return html`<section id="pack-form">
    <h2>Pack</h2>
    ${textField('Title', setting('title'), { id: 'pack-title', placeholder: 'Name your game' })}
    <div class="line">
      ${textField('Author', setting('author'), { id: 'pack-author' })}
      ${rulesField(setting('rules'), 'pack-rules')}
      ${numberField('Lives', setting('lives'), { id: 'pack-lives', min: 1, max: 9, placeholder: usualLives })}
    </div>
    <div class="line">
      ${colorFields(pack.colors, setting('colors').set, { owner: 'the pack' })}
    </div>
  </section>`;
}

export function settingsForm(workspace: Workspace): TemplateResult {
  const { draft } = workspace;
  const { level, contents } = draft;
  const setting = levelSettings(draft);
  const usualEnergizer = String(onLevel(rulesFor(level).energizerSeconds, 1));
  return html`<section>
    <h2>${contents.pack ? "This maze's settings" : 'Settings'}</h2>
    ${textField('Message', setting('message'), { id: 'level-message', placeholder: 'Shown before the level starts' })}
    ${guard([draft, level.goal, hasTreasure(draft)], () => goalForm(workspace))}
    <div class="line" @focusin=${workspace.redraw}>
      ${contents.pack ? nothing : rulesField(setting('rules'), 'level-rules')}
      ${numberField('Speed', setting('speed'), { id: 'level-speed', ...LEVEL_RANGES.speed, step: 0.05, placeholder: '1' })}
      ${numberField('Time limit (s)', setting('timeLimit'), { id: 'level-time-limit', ...LEVEL_RANGES.timeLimit, step: 'any', placeholder: 'None' })}
      ${numberField('Par (s)', setting('parSeconds'), { id: 'level-par', ...LEVEL_RANGES.parSeconds, step: 'any', placeholder: usualPar(workspace) })}
      ${numberField('Energizer (s)', setting('energizerSeconds'), { id: 'level-energizer', ...LEVEL_RANGES.energizerSeconds, step: 'any', placeholder: usualEnergizer })}
    </div>
    <div class="line">
      ${colorFields(level.colors, setting('colors').set, { inherited: contents.pack?.colors })}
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

/** The three colours of a pack or of a maze. A maze's that are not set show those that it inherits. */
function colorFields(
  colors: Colors,
  change: (colors: Colors, gesture?: unknown) => void,
  { inherited, owner }: { inherited?: Colors; owner?: string },
): TemplateResult {
  const color = settingsOf(
    colors ?? {},
    (changed, gesture) =>
      change(unlessEmpty(omitBy({ ...colors, ...changed }, isUndefined)), gesture),
    owner,
  );
  return html`
    ${colorField('Wall colour', color('wall'), inherited?.wall ?? 'var(--default-wall)')}
    ${colorField('Dot colour', color('dot'), inherited?.dot ?? 'var(--default-dot)')}
    ${colorField('Background colour', color('background'), inherited?.background ?? 'var(--ground)')}
  `;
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
