// A challenge link is a replay link with `&challenge=1.ABC` after it: a version, and the initials.
// Anything that reads replay links reads these too, since it stops at the `&`.
import { BadReplay, damaged } from './faults';

const VERSION = 1;
export const MOST_INITIALS = 3;

export function challengeHash(replayHash: string, initials: string): string {
  return `${replayHash}&${new URLSearchParams({ challenge: `${VERSION}.${initials}` })}`;
}

/** Gives the challenger's initials, which may be empty. Throws `BadReplay` if that part of the link is bad. */
export function initialsInLink(hash: string): string {
  const text = new URLSearchParams(hash).get('challenge') ?? '';
  const [, version, initials = ''] = /^(\d+)\.?(.*)$/s.exec(text) ?? [];
  if (Number(version) > VERSION) {
    throw new BadReplay('newer', 'This challenge is from a newer version. Reload the page.');
  }
  if (Number(version) !== VERSION) throw damaged("The challenger's part of the link is cut off.");
  return [...initials].slice(0, MOST_INITIALS).join('');
}
