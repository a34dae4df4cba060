import { DIRECTION_NAMES } from '../../maze/direction';
import type { Settings } from '../storage/settings';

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

let changed: Settings['keys'] = {};

/** Takes up the player's keys, and writes them into every `<kbd data-key>` hint. */
export function bindKeys(keys: Settings['keys']): void {
  changed = keys;
  for (const hint of document.querySelectorAll<HTMLElement>('[data-key]')) {
    const { key } = hint.dataset;
    hint.textContent = key === 'steer' ? steeringLabel() : labelOf(key as Action);
  }
}

export function labelOf(action: Action): string {
  return changed[action] === null ? '–' : (changed[action]?.label ?? USUAL_KEYS[action]);
}

export function steeringLabel(): string {
  const labels = DIRECTION_NAMES.map(labelOf);
  return labels.join(labels.some(({ length }) => length > 1) ? ' ' : '');
}

/**
 * A changed key goes by its position, as does steering, whatever the layout prints there.
 * The other usual keys go by their letter, or by position on a keyboard with no Latin letters.
 */
export function actionOf({ code, key }: Pick<KeyboardEvent, 'code' | 'key'>): Action | undefined {
  const position = code.replace('Key', '');
  const letter = /^[ -~]+$/.test(key) ? key.toUpperCase() : position;
  const isUsual = (action: Action, index: number): boolean =>
    changed[action] === undefined &&
    USUAL_KEYS[action] === (index < DIRECTION_NAMES.length ? position : letter);
  return ACTIONS.find((action) => changed[action]?.code === code) ?? ACTIONS.find(isUsual);
}
