import { html, nothing, type TemplateResult } from 'lit-html';
import { capitalize } from 'lodash-es';
import { TAKES } from '../../../formats/schema/legend';
import { TILE_RANGES } from '../../../formats/schema/limits';
import { SOUNDS } from '../../../formats/schema/sounds';
import { EFFECT_SECONDS, EFFECTS, type OwnTile, SIDES } from '../../../maze/own-tiles';
import { withEntries, withoutTile } from '../draft/legend-edits';
import {
  checkbox,
  numberField,
  selectField,
  settingsOf,
  type SettingsOf,
  textField,
} from '../fields';
import { goalOffer } from '../panes/goal-form';
import type { Workspace } from '../workspace';
import { symbolField } from './symbol-field';
import { canAct, cellCounts, changedRow, describeRemoval } from './tile-edits';

type Words = Readonly<Record<string, string>>;

// The words for each value of a field. `none` is for a field that is left out.
const BLOCKS: Words = {
  none: 'Everyone',
  ghosts: 'Only the eater',
  pacman: 'Only ghosts',
  all: 'Nobody',
};
const DEADLY: Words = { none: 'Nobody', pacman: 'The eater', ghosts: 'Ghosts', all: 'Everyone' };
const TAKE: Words = { none: 'No', optional: 'May be', needed: 'Must be' };
const EFFECT: Words = {
  none: 'None',
  frighten: 'Frightens ghosts',
  freeze: 'Freezes ghosts',
  fast: 'Speeds the eater up',
  hide: 'Hides the eater',
  life: 'Gives a life',
  time: 'Adds time',
};
const USUAL_PULSE = [1, 2] as const;

/** The fields of one row of the legend. Only those that can act beside the others are shown. */
export function tileForm(workspace: Workspace, symbol: string, row: OwnTile): TemplateResult {
  const { draft } = workspace;
  const setting = settingsOf(row, (change, gesture) => {
    const legend = { [symbol]: changedRow(row, change) };
    draft.apply(withEntries(draft.contents, draft.index, { legend }), gesture);
  });
  const choice = (
    label: string,
    field: 'blocks' | 'deadly' | 'take' | 'effect' | 'sound',
    values: readonly string[],
    words: Words,
  ): unknown => {
    const choices = values.filter((value) => canAct(row, field, value));
    const labelOf = (value = 'none'): string =>
      words[value] ?? capitalize(value.replaceAll('-', ' '));
    if (choices.length === 0) return nothing;
    return selectField<string | undefined>(label, setting(field), [undefined, ...choices], {
      id: `tile-${field}`,
      labelOf,
    });
  };
  const number = (
    label: string,
    field: 'points' | 'seconds' | 'pacmanSpeed' | 'ghostSpeed',
    usual: number,
    step?: number | 'any',
  ): unknown =>
    canAct(row, field, 1)
      ? numberField(label, setting(field), {
          id: `tile-${field}`,
          ...TILE_RANGES[field],
          step,
          placeholder: String(usual),
        })
      : nothing;
  const exit = {
    value: row.exit,
    set: (isExit?: boolean) => setting('exit').set(isExit || undefined),
  };
  return html`
    ${row.exit ? goalOffer(draft, 'exit') : nothing}
    ${row.take === 'needed' ? goalOffer(draft, 'dots') : nothing}
    <div class="line">
      ${textField('Name', setting('name'), { id: 'tile-name', placeholder: `Tile ${symbol}` })}
      ${symbolField(workspace, symbol)}
    </div>
    <div class="line">
      ${choice('Who can enter', 'blocks', SIDES, BLOCKS)}
      ${choice('Deadly to', 'deadly', SIDES, DEADLY)}
    </div>
    ${row.deadly ? pulseFields(row, setting) : nothing}
    <div class="line">
      ${choice('Picked up', 'take', TAKES, TAKE)} ${number('Points', 'points', 0)}
      ${choice('Effect', 'effect', EFFECTS, EFFECT)}
      ${number('Seconds', 'seconds', EFFECT_SECONDS, 'any')}
    </div>
    <div class="line">
      ${number("Eater's speed", 'pacmanSpeed', 1, 0.05)}
      ${number("Ghosts' speed", 'ghostSpeed', 1, 0.05)}
      ${choice('Sound', 'sound', SOUNDS, { none: 'The usual' })}
      ${canAct(row, 'exit', true) ? checkbox('It is an exit', exit, 'tile-exit') : nothing}
    </div>
  `;
}

/** Removes a tile, and says what will become of its cells. */
export function tileRemoval(
  { draft }: Workspace,
  symbol: string,
): { outcome: string; remove(): void } {
  const counts = cellCounts(draft.contents, draft.index, symbol);
  return {
    outcome: describeRemoval(draft.contents, counts),
    remove: () => draft.repaint((contents) => withoutTile(contents, draft.index, symbol)),
  };
}

function pulseFields({ pulse }: OwnTile, setting: SettingsOf<OwnTile>): TemplateResult {
  const { set } = setting('pulse');
  const [on, off] = pulse ?? USUAL_PULSE;
  const seconds = settingsOf({ on, off }, (change) => set([change.on ?? on, change.off ?? off]));
  const options = { ...TILE_RANGES.pulse, step: 'any' } as const;
  const pulses = {
    value: pulse !== undefined,
    set: (isOn?: boolean) => set(isOn ? USUAL_PULSE : undefined),
  };
  return html`<div class="line">
    ${checkbox('It turns on and off', pulses, 'tile-pulse')}
    ${pulse ? numberField('On (s)', seconds('on'), { id: 'tile-on', ...options }) : nothing}
    ${pulse ? numberField('Off (s)', seconds('off'), { id: 'tile-off', ...options }) : nothing}
  </div>`;
}
