// A challenge link is a replay link with `&challenge=1.ABC` after it: a version, and the initials.
// An answer is version 2, and has `&answers=SCORE.HELP.INITIALS` before that part.
// Anything that reads replay links reads these too, since it stops at the `&`.
import { BadReplay, damaged } from './faults';

const CHALLENGE_VERSION = 1;
const ANSWER_VERSION = 2;
export const MOST_INITIALS = 3;

/** What an answer says of the challenge that it answers. That run isn't in the link, so this is only a claim. */
export interface Answered {
  readonly initials: string;
  readonly score: number;
  readonly assisted: boolean;
}

/** The part of a challenge link that follows its replay. */
export interface Signature {
  /** The player's initials, or '' if the game is unsigned. */
  readonly initials: string;
  readonly answers?: Answered;
}

export function challengeHash(replayHash: string, initials: string, answers?: Answered): string {
  const parts = new URLSearchParams();
  if (answers) parts.set('answers', `${answers.score}.${+answers.assisted}.${answers.initials}`);
  parts.set('challenge', `${answers ? ANSWER_VERSION : CHALLENGE_VERSION}.${initials}`);
  return `${replayHash}&${parts}`;
}

/** Throws `BadReplay` if that part of the link is bad. */
export function signatureInLink(hash: string): Signature {
  const parts = new URLSearchParams(hash);
  const [, digits, text = ''] = /^(\d+)\.?(.*)$/s.exec(parts.get('challenge') ?? '') ?? [];
  const [version, initials] = [Number(digits), initialsIn(text)];
  if (version === CHALLENGE_VERSION) return { initials };
  if (version === ANSWER_VERSION) return { initials, answers: answered(parts.get('answers')) };
  if (version > ANSWER_VERSION) {
    throw new BadReplay('newer', 'This challenge is from a newer version. Reload the page.');
  }
  throw damaged("The challenger's part of the link is cut off.");
}

function answered(text: string | null): Answered {
  const found = /^(\d{1,15})\.([01])\.(.*)$/s.exec(text ?? '');
  if (!found) throw damaged("The link is an answer, but doesn't say which score it answers.");
  const [, score, help, initials] = found;
  return { initials: initialsIn(initials), score: Number(score), assisted: help === '1' };
}

function initialsIn(text: string): string {
  return [...text].slice(0, MOST_INITIALS).join('');
}
