import type { Setup } from '../../engine/game';
import { isObject } from '../checks';

/** Keys of rule sets and levels that can't change how a game goes. */
const LOOKS = new Set(['name', 'summary', 'colors', 'energizerLook']);

/** Tells edited rules or mazes from the released ones. A custom level needs none of the mazes. */
export function fingerprintOf({ rules, level }: Pick<Setup, 'rules' | 'level'>): string {
  return digest(level ? { ...rules, levels: [] } : rules);
}

/** Eight hex digits of FNV-1a, whatever the order of keys. It shows accidents, not forgeries. */
export function digest(data: object): string {
  const text = JSON.stringify(data, (_key, value: unknown) => {
    if (!isObject(value)) return value;
    const keys = Object.keys(value).filter((key) => !LOOKS.has(key));
    return Object.fromEntries(keys.sort().map((key) => [key, value[key]]));
  });
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
