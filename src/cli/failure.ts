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

/** Why a file couldn't be read or written. */
export function fileFault(error: unknown, missing: 'file' | 'folder'): string {
  const reasons: Record<string, string> = {
    ENOENT: `There is no such ${missing}.`,
    EISDIR: 'It is a folder.',
    EACCES: 'Permission is denied.',
  };
  return reasons[codeOf(error) ?? ''] ?? (error as Error).message;
}
