import type { RefusalCode } from './protocol/api';

/** Ends a request with a message for the player. */
export class Refused extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly retrySeconds?: number,
  ) {
    super(message);
  }
}

export function busy(): Refused {
  return new Refused('busy', 'The server is busy. Try again in a moment.', 5);
}

export function signedOut(): Refused {
  return new Refused('signed-out', 'You are not signed in, or your session has ended. Sign in.');
}

/** The database is locked, silent or out of reach. The request is refused as `busy`. */
export class Unavailable extends Error {}
