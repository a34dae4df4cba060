/**
 * Applies this tab's unsaved changes, from `base` to `ours`, to what is stored now. Whatever another
 * tab has saved since stays: a record is merged entry by entry, a list item by item, and where both
 * tabs changed the same entry the saved one wins.
 */
export function mergeUnsaved<T>(base: T, ours: T, stored: T): T {
  if (!isRecord(base) || !isRecord(ours) || !isRecord(stored)) {
    return mergeEntry(base, ours, stored);
  }
  const entries = Object.keys({ ...stored, ...ours })
    .map((key) => [key, mergeEntry(base[key], ours[key], stored[key])])
    .filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as T;
}

function mergeEntry<T>(base: T, ours: T, stored: T): T {
  if (isSame(base, stored)) return ours;
  if (!Array.isArray(ours) || !Array.isArray(stored)) return stored;
  const isIn = (list: unknown, item: unknown): boolean =>
    Array.isArray(list) && list.some((other) => isSame(item, other));
  const kept = stored.filter((item) => isIn(ours, item) || !isIn(base, item));
  const added = ours.filter((item) => !isIn(base, item) && !isIn(stored, item));
  return [...kept, ...added] as T;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
