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
  retry: 'T',
};

export type Action = keyof typeof USUAL_KEYS;
export const ACTIONS = Object.keys(USUAL_KEYS) as Action[];

/** These are used where a layout has the usual letter on a steering key, as Colemak has R. */
const SPARE_KEYS: Partial<typeof USUAL_KEYS> = { pause: 'B', mute: 'N', rewind: 'Z', slow: 'X' };

/** The label of an action that has no key. */
export const NO_KEY = '–';

type Press = Pick<KeyboardEvent, 'code' | 'key'>;

/** The keys that differ from the usual ones, by action: a key's position and what it prints, or null for none. */
export type ChangedKeys = Readonly<Record<string, { code: string; label: string } | null>>;

/** Which letter key does what. */
export class KeyBindings {
  changed: ChangedKeys = {};
  /** What this keyboard's keys are known to print, by code. */
  private readonly printed: Record<string, string | undefined> = {};

  learn({ code, key }: Press): void {
    if (/^[!-~]$/.test(key)) this.printed[code] = key.toUpperCase();
  }

  /** What to print on a hint. `steer` gives all four steering keys. */
  labelOf(action: Action | 'steer'): string {
    if (action === 'steer') {
      const labels = DIRECTION_NAMES.map((direction) => this.labelOf(direction));
      return labels.join(labels.some(({ length }) => length > 1) ? ' ' : '');
    }
    const key = this.changed[action];
    const letter = this.letterOf(action);
    // Retry gives way to any other action that has its key.
    const isTaken = action === 'retry' && this.actionOf({ code: 'KeyT', key: letter }) !== action;
    return key?.label ?? (key === null || isTaken ? NO_KEY : letter);
  }

  /**
   * A changed key goes by its position, as do steering and retry, whatever the layout prints there.
   * The other usual keys go by their letter, or by position on a keyboard with no Latin letters.
   */
  actionOf({ code, key }: Press): Action | undefined {
    const { changed } = this;
    const position = code.replace('Key', '');
    const letter = /^[ -~]+$/.test(key) ? key.toUpperCase() : position;
    const isUsual = (action: Action): boolean =>
      changed[action] === undefined &&
      (SPARE_KEYS[action] ? this.letterOf(action) === letter : USUAL_KEYS[action] === position);
    return ACTIONS.find((action) => changed[action]?.code === code) ?? ACTIONS.find(isUsual);
  }

  /** What is printed on the key of an action that the player hasn't changed. */
  private letterOf(action: Action): string {
    const [usual, spare] = [USUAL_KEYS[action], SPARE_KEYS[action]];
    if (!spare) return this.printed[`Key${usual}`] ?? usual;
    const steers = (way: Action): boolean =>
      this.changed[way] === undefined && this.letterOf(way) === usual;
    return DIRECTION_NAMES.some(steers) ? spare : usual;
  }
}
