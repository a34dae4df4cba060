import { isEmpty, isEqual, isUndefined, omitBy, xor } from 'lodash-es';
import { EATEN_BEHAVIOURS } from '../../../engine/eaten-ghosts';
import { completeGhost } from '../../../engine/ghost-roles';
import type { Level } from '../../../engine/level';
import { type Behaviours, onLevel } from '../../../engine/rule-set';
import { STEERING } from '../../../engine/steering';
import { MAX_GHOSTS } from '../../../maze/limits';
import { Component, element } from '../../../play/dom';
import { QUIRKS } from '../../../rules/quirks/quirks';
import { RULE_SETS, rulesFor } from '../../../rules/rule-sets';
import { ColorField } from './color-field';
import type { Draft } from '../draft/draft';
import { numberIn, optionsOf, showValue } from './fields';
import { addGhost, changeGhost, ghostsOf, removeGhost } from './ghost-edits';
import { GhostRow } from './ghost-row';
import { ParHint } from './par-hint';
import markup from './settings-form.html';

/** Each colour's setting, its label, and the colour of a level that sets none. */
const COLORS = [
  ['wall', 'Walls', 'var(--default-wall)'],
  ['dot', 'Dots', 'var(--default-dot)'],
  ['background', 'Background', 'var(--ground)'],
] as const;
/** Each number's setting, and the id of its field. */
const NUMBERS = [
  ['speed', 'level-speed'],
  ['timeLimit', 'level-time-limit'],
  ['parSeconds', 'level-par'],
  ['energizerSeconds', 'level-energizer'],
] as const;
const QUIRK_NAMES = Object.keys(QUIRKS) as Behaviours['quirks'];
const BEHAVIOUR_CHOICES = [
  ['hunting', Object.keys(STEERING)],
  ['frightened', Object.keys(STEERING)],
  ['eaten', Object.keys(EATEN_BEHAVIOURS)],
  ['atWall', ['stop', 'turn']],
] as const;

/** The level's message, rule set, numbers, colours, ghosts and behaviours. */
export class SettingsForm extends Component {
  private readonly rules = this.part<HTMLSelectElement>('level-rules');
  private readonly message = this.part<HTMLInputElement>('level-message');
  private readonly parHint = new ParHint(this.part('level-par'), () => this.draft());
  private readonly colors = COLORS.map(([name, label]) => {
    const field = new ColorField(label, `${label} colour`, (color, gesture) => {
      const colors = omitBy({ ...this.draft().level.colors, [name]: color }, isUndefined);
      this.draft().set({ colors: isEmpty(colors) ? undefined : colors }, gesture);
    });
    field.input.id = `level-${name}`;
    return field;
  });
  private readonly quirks = QUIRK_NAMES.map(() =>
    Object.assign(element('input'), { type: 'checkbox' }),
  );
  private readonly ghostRows: GhostRow[] = [];
  private shown: unknown;

  constructor(private readonly draft: () => Draft) {
    super(markup);
    const { rules, message, part } = this;
    rules.append(...RULE_SETS.map((set) => new Option(set.name, set.id)));
    rules.onchange = () => draft().set({ rules: rules.value });
    message.oninput = () => draft().set({ message: message.value || undefined }, message);
    for (const [name, id] of NUMBERS) {
      part(id).onchange = () => this.set({ [name]: numberIn(part(id)) });
    }
    part('level-colors').append(...this.colors.map(({ root }) => root));
    part('add-ghost').onclick = () => draft().set({ ghosts: addGhost(draft().level) });
    part('reset-ghosts').onclick = () => draft().set({ ghosts: undefined });
    for (const [name, choices] of BEHAVIOUR_CHOICES) {
      const select = part<HTMLSelectElement>(`behaviour-${name}`);
      select.append(...optionsOf(choices));
      select.onchange = () => this.setBehaviours({ [name]: select.value });
    }
    this.quirks.forEach((checkbox, index) => {
      const name = QUIRK_NAMES[index];
      checkbox.onchange = () =>
        this.setBehaviours({ quirks: xor(behavioursOf(draft().level).quirks, [name]) });
      part('quirks').append(element('label', 'chip', checkbox, name));
    });
  }

  show(): void {
    const { level, contents } = this.draft();
    const isInPack = contents.pack !== undefined;
    this.parHint.refresh();
    const settings = { ...level, map: undefined, noUp: undefined, name: undefined, isInPack };
    // Reading a colour back makes the browser work out its styles, which a brush stroke mustn't wait for.
    if (isEqual(settings, this.shown)) return;
    this.shown = settings;
    const rules = rulesFor(level);
    this.part('settings-heading').textContent = isInPack ? "This maze's settings" : 'Settings';
    this.part('level-rules-field').hidden = isInPack;
    showValue(this.rules, rules.id);
    showValue(this.message, level.message);
    for (const [name, id] of NUMBERS) showValue(this.part<HTMLInputElement>(id), level[name]);
    this.part<HTMLInputElement>('level-energizer').placeholder = String(
      onLevel(rules.energizerSeconds, 1),
    );
    COLORS.forEach(([name, , usual], index) =>
      this.colors[index].show(level.colors?.[name], usual),
    );
    const behaviours = behavioursOf(level);
    for (const [name] of BEHAVIOUR_CHOICES) {
      showValue(this.part<HTMLSelectElement>(`behaviour-${name}`), behaviours[name]);
    }
    this.quirks.forEach(
      (checkbox, index) => (checkbox.checked = behaviours.quirks.includes(QUIRK_NAMES[index])),
    );
    this.showGhosts(level);
  }

  /** Shows the outcome even if nothing changed, since a number may have been held to its limits. */
  private set(settings: Omit<Level, 'map'>, gesture?: unknown): void {
    this.shown = null;
    this.draft().set(settings, gesture);
    this.show();
  }

  /** The level keeps only the behaviours that differ from its rule set's. */
  private setBehaviours(change: object): void {
    const { level } = this.draft();
    const usual = rulesFor(level).behaviours;
    const isUsual = (value: unknown, name: string): boolean =>
      xor([value].flat(), [usual[name as keyof Behaviours]].flat()).length === 0;
    const own = omitBy({ ...level.behaviours, ...change }, isUsual);
    this.set({ behaviours: isEmpty(own) ? undefined : own });
  }

  private showGhosts(level: Level): void {
    const { ghostRows: rows, part } = this;
    const ghosts = ghostsOf(level);
    const hadFocus = this.root.contains(document.activeElement);
    for (const row of rows.splice(ghosts.length)) row.root.remove();
    ghosts.forEach((ghost, index) => {
      rows[index] ??= this.newGhostRow(index);
      rows[index].show(ghost, completeGhost(ghost, index, rulesFor(level)));
    });
    part<HTMLButtonElement>('add-ghost').disabled = ghosts.length >= MAX_GHOSTS;
    part('reset-ghosts').hidden = !level.ghosts;
    if (hadFocus && !this.root.contains(document.activeElement)) part('add-ghost').focus();
  }

  private newGhostRow(index: number): GhostRow {
    const row = new GhostRow(
      index,
      (change, gesture) =>
        this.set({ ghosts: changeGhost(this.draft().level, index, change) }, gesture),
      () => this.set({ ghosts: removeGhost(this.draft().level, index) }),
    );
    this.part('level-ghosts').append(row.root);
    return row;
  }
}

function behavioursOf(level: Level): Behaviours {
  return { ...rulesFor(level).behaviours, ...level.behaviours };
}
