// The settings that few mazes need: how ghosts turn, and the habits of the 1980 machine.
import { html, type TemplateResult } from 'lit-html';
import { omitBy, xor } from 'lodash-es';
import { EATEN_BEHAVIOURS } from '../../../engine/eaten-ghosts';
import type { Behaviours } from '../../../engine/rule-set';
import { STEERING } from '../../../engine/steering';
import { QUIRKS } from '../../../rules/mechanics/table';
import { rulesFor } from '../../../rules/rule-sets';
import type { Draft } from '../draft/draft';
import { unlessEmpty } from '../draft/legend-edits';
import { checkbox, selectField, settingsOf } from '../fields';

const STEERINGS = Object.keys(STEERING);

/** Plain words for the names that a level file uses. A name that a fork adds is shown as it is. */
const WORDS: Readonly<Record<string, string>> = {
  priority: 'Along the longer gap first',
  nearest: 'As the crow flies',
  'shortest-path': 'By the shortest path',
  random: 'At random',
  'random-closer': 'At random, but closer',
  'random-farther': 'At random, but farther',
  'random-clockwise': 'At random, as in the arcade',
  'go-home': 'Run back to the house',
  'go-to-start': 'Run back to their starts',
  dash: 'Dash about for 3 s',
  banish: 'Reappear in a far corner',
  stop: 'Stops',
  turn: 'Turns aside',
  'eating-pauses': 'Eating slows the eater',
  'leave-sideways': 'Ghosts leave the house sideways',
  reversals: 'Ghosts turn back when their mood changes',
  'plan-ahead': 'Ghosts pick each turn a cell early',
  'odd-targets': 'Ghosts aim askew when the eater faces up',
  'final-sprint': 'The first ghost speeds up near the end',
  'dot-counters': 'Eaten dots let ghosts out of the house',
  'hurried-eyes': 'Eyes keep going while a ghost is eaten',
};

/** The level keeps only the behaviours that differ from its rule set's. `markNoUp` picks the tool for those cells. */
export function advancedForm(draft: Draft, markNoUp: () => void): TemplateResult {
  const usual = rulesFor(draft.level).behaviours;
  const shown = { ...usual, ...draft.level.behaviours };
  const isUsual = (value: unknown, name: string): boolean =>
    xor([value].flat(), [usual[name as keyof Behaviours]].flat()).length === 0;
  const setting = settingsOf(shown, (change) =>
    draft.set({ behaviours: unlessEmpty(omitBy({ ...shown, ...change }, isUsual)) }),
  );
  const labelOf = (name: string): string => WORDS[name] ?? name;
  const select = (
    label: string,
    name: Exclude<keyof Behaviours, 'quirks'>,
    choices: string[],
  ): TemplateResult =>
    selectField<string>(label, setting(name), choices, { id: `behaviour-${name}`, labelOf });
  const quirk = (name: Behaviours['quirks'][number]): TemplateResult =>
    checkbox(labelOf(name), {
      value: shown.quirks.includes(name),
      set: () => setting('quirks').set(xor(shown.quirks, [name])),
    });
  return html`<details id="advanced">
    <summary>Advanced</summary>
    <div class="line">
      ${select('Hunting ghosts turn', 'hunting', STEERINGS)}
      ${select('Frightened ghosts turn', 'frightened', STEERINGS)}
      ${select('Eaten ghosts', 'eaten', Object.keys(EATEN_BEHAVIOURS))}
      ${select('At a wall, the eater', 'atWall', ['stop', 'turn'])}
    </div>
    <fieldset id="quirks">
      <legend>Habits of the arcade machine</legend>
      ${(Object.keys(QUIRKS) as Behaviours['quirks']).map(quirk)}
    </fieldset>
    <div class="line">
      <button id="mark-no-up" title="N" @click=${markNoUp}>Mark where ghosts can't turn up</button>
    </div>
  </details>`;
}
