import { PACMAN_SEAT, type Input } from '../engine/events';
import { DIRECTION_NAMES, directionNamed } from '../maze/direction';
import { suggestion } from '../formats/suggestion';
import { wrongUsage } from './options';

/** Reads `0:left,90:up` into each tick's presses. Those on one tick keep their order. */
export function parseKeys(text: string): Map<number, Input[]> {
  const presses = new Map<number, Input[]>();
  for (const press of text.split(',').filter((part) => part.trim() !== '')) {
    const match = /^(\d+)\s*:\s*(\S+)$/.exec(press.trim());
    if (!match) {
      throw wrongUsage(`--keys takes tick:direction pairs, as in 0:left,90:up, not "${press}".`);
    }
    const [, tick, name] = match;
    const direction = directionNamed(name.toLowerCase());
    if (direction === undefined) {
      throw wrongUsage(`--keys: "${name}" is no direction. ${suggestion(name, DIRECTION_NAMES)}`);
    }
    const onTick = presses.get(Number(tick)) ?? [];
    onTick.push({ seat: PACMAN_SEAT, direction });
    presses.set(Number(tick), onTick);
  }
  return presses;
}
