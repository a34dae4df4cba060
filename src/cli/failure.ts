export const BAD_INPUT = 1;
export const WRONG_USAGE = 2;

/** Ends the command with a message for the user, and an exit status. */
export class Failure extends Error {
  constructor(
    readonly status: typeof BAD_INPUT | typeof WRONG_USAGE,
    message: string,
  ) {
    super(message);
  }
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
