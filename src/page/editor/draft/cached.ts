import { memoize } from 'lodash-es';

/** Remembers a function's answer for as long as its argument lives. */
export function cached<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  return Object.assign(memoize(compute), { cache: new WeakMap() });
}
