// The forms for a pack's and a level's settings. A new setting is one more line of a template.
import { html, noChange, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { isEmpty, isUndefined, omitBy, xor } from 'lodash-es';
import { EATEN_BEHAVIOURS } from '../../../engine/eaten-ghosts';
import type { Level } from '../../../engine/level';
import { parSeconds } from '../../../engine/level-time';
import { type Behaviours, onLevel } from '../../../engine/rule-set';
import { buildStage } from '../../../engine/stage';
import { STEERING } from '../../../engine/steering';
import { QUIRKS } from '../../../rules/mechanics/table';
import { RULE_SETS, rulesFor } from '../../../rules/rule-sets';
import type { Draft } from '../draft/draft';
import {
  checkbox,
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
import { ghostsForm } from './ghosts-form';

const SECONDS = { min: 1, max: 3600, step: 'any' } as const;
const STEERINGS = Object.keys(STEERING);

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
  </section>`;
}

export function settingsForm(workspace: Workspace): TemplateResult {
  const { draft } = workspace;
  const { level, contents } = draft;
  const setting = levelSettings(draft);
  const color = settingsOf(level.colors ?? {}, (change, gesture) =>
    draft.set(
      { colors: unlessEmpty(omitBy({ ...level.colors, ...change }, isUndefined)) },
      gesture,
    ),
  );
  const energizer = { min: 0, placeholder: String(onLevel(rulesFor(level).energizerSeconds, 1)) };
  return html`<section>
    <h2>${contents.pack ? "This maze's settings" : 'Settings'}</h2>
    ${textField('Message', setting('message'), { id: 'level-message', placeholder: 'Shown before the level starts' })}
    <div class="line" @focusin=${workspace.redraw}>
      ${contents.pack ? nothing : rulesField(setting('rules'), 'level-rules')}
      ${numberField('Speed', setting('speed'), { id: 'level-speed', min: 0.5, max: 2, step: 0.05, placeholder: '1' })}
      ${numberField('Time limit (s)', setting('timeLimit'), { id: 'level-time-limit', ...SECONDS, placeholder: 'None' })}
      ${numberField('Par (s)', setting('parSeconds'), { id: 'level-par', ...SECONDS, placeholder: usualPar(workspace) })}
      ${numberField('Energizer (s)', setting('energizerSeconds'), { id: 'level-energizer', ...SECONDS, ...energizer })}
    </div>
    <div class="line">
      ${colorField('Wall colour', color('wall'), 'var(--default-wall)')}
      ${colorField('Dot colour', color('dot'), 'var(--default-dot)')}
      ${colorField('Background colour', color('background'), 'var(--ground)')}
    </div>
    ${guard([draft, level.rules, level.ghosts], () => ghostsForm(draft))}
    ${guard([draft, level.rules, level.behaviours], () => behavioursForm(draft))}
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

/** The level keeps only the behaviours that differ from its rule set's. */
function behavioursForm(draft: Draft): TemplateResult {
  const usual = rulesFor(draft.level).behaviours;
  const shown = { ...usual, ...draft.level.behaviours };
  const isUsual = (value: unknown, name: string): boolean =>
    xor([value].flat(), [usual[name as keyof Behaviours]].flat()).length === 0;
  const setting = settingsOf(shown, (change) =>
    draft.set({ behaviours: unlessEmpty(omitBy({ ...shown, ...change }, isUsual)) }),
  );
  const select = (
    label: string,
    name: Exclude<keyof Behaviours, 'quirks'>,
    choices: string[],
  ): TemplateResult =>
    selectField<string>(label, setting(name), choices, { id: `behaviour-${name}` });
  const quirk = (name: Behaviours['quirks'][number]): TemplateResult =>
    checkbox(name, {
      value: shown.quirks.includes(name),
      set: () => setting('quirks').set(xor(shown.quirks, [name])),
    });
  return html`
    <h2>Behaviours</h2>
    <div class="line">
      ${select('Hunting ghosts', 'hunting', STEERINGS)}
      ${select('Frightened ghosts', 'frightened', STEERINGS)}
      ${select('Eaten ghosts', 'eaten', Object.keys(EATEN_BEHAVIOURS))}
      ${select('The eater at a wall', 'atWall', ['stop', 'turn'])}
    </div>
    <fieldset id="quirks">
      <legend>Arcade quirks</legend>
      ${(Object.keys(QUIRKS) as Behaviours['quirks']).map(quirk)}
    </fieldset>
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

function unlessEmpty<Values>(values: Values): Values | undefined {
  return isEmpty(values) ? undefined : values;
}
