import { shuffle } from 'lodash-es';
import { CODE_LENGTH, CODE_LETTERS } from '../../../server/protocol/rooms';

export function randomLetters(count: number): string {
  const draws = crypto.getRandomValues(new Uint32Array(count));
  return Array.from(draws, (draw) => CODE_LETTERS[draw % CODE_LETTERS.length]).join('');
}

/** Codes to try for a new room. The first letter picks a server process, so each letter gets one. */
export function newRoomCodes(): string[] {
  return shuffle([...CODE_LETTERS]).map((letter) => letter + randomLetters(CODE_LENGTH - 1));
}
