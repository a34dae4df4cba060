/** The build replaces this file with the names of all that is in audio/, so that a fork may add sounds. */
export const ADDED_SOUNDS: readonly string[] = [];
