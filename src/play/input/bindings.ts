import { DIRECTION_NAMES } from '../../maze/direction';

/** The letter keys, all of which a player may change. The arrows, Enter and Escape always work. */
const USUAL_KEYS = {
  up: 'W',
  left: 'A',
  down: 'S',
  right: 'D',
  pause: 'P',
  mute: 'M',
  rewind: 'R',
  slow: 'H',
};

export type Action = keyof typeof USUAL_KEYS;
export const ACTIONS = Object.keys(USUAL_KEYS) as Action[];

/** The keys that differ from the usual ones, by action: a key's position and what it prints, or null for none. */
export type ChangedKeys = Readonly<Record<string, { code: string; label: string } | null>>;

/** Which letter key does what. */
export class KeyBindings {
  changed: ChangedKeys = {};

  /** What to print on a hint. `steer` gives all four steering keys. */
  labelOf(action: Action | 'steer'): string {
    if (action === 'steer') {
      const labels = DIRECTION_NAMES.map((direction) => this.labelOf(direction));
      return labels.join(labels.some(({ length }) => length > 1) ? ' ' : '');
    }
    const key = this.changed[action];
    return key === null ? '–' : (key?.label ?? USUAL_KEYS[action]);
  }

  /**
   * A changed key goes by its position, as does steering, whatever the layout prints there.
   * The other usual keys go by their letter, or by position on a keyboard with no Latin letters.
   */
  actionOf({ code, key }: Pick<KeyboardEvent, 'code' | 'key'>): Action | undefined {
    const { changed } = this;
    const position = code.replace('Key', '');
    const letter = /^[ -~]+$/.test(key) ? key.toUpperCase() : position;
    const isUsual = (action: Action, index: number): boolean =>
      changed[action] === undefined &&
      USUAL_KEYS[action] === (index < DIRECTION_NAMES.length ? position : letter);
    return ACTIONS.find((action) => changed[action]?.code === code) ?? ACTIONS.find(isUsual);
  }
}
