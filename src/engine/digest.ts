/**
 * Eight hex digits of FNV-1a over the data's JSON. It shows accidents, not forgeries.
 * Stored replays and records hold its results, so they must never change.
 */
export function digest(data: unknown): string {
  const text = JSON.stringify(data);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
