export const MIN_SIDE = 3;
export const MAX_SIDE = 128;
export const MAX_GHOSTS = 16;
export const MAX_TEXT_BYTES = 1024 * 1024;
