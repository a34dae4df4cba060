import { isObject } from './checks';

/** A copy of some data with every object's keys sorted, so that equal data makes equal JSON. */
export function inKeyOrder(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(inKeyOrder);
  if (!isObject(data)) return data;
  const keys = Object.keys(data).sort();
  return Object.fromEntries(keys.map((key) => [key, inKeyOrder(data[key])]));
}
