// The arena's limits. The help and docs/command.md state them.
export const USUAL_GAMES = 20;
export const MAX_GAMES = 10_000;

/** The processor time that a module has for one answer. It may also wait this long without working. */
export const ANSWER_SECONDS = 2;
/** The same for loading a module, with all that it imports. */
export const LOAD_SECONDS = 5;
/** The processor time for a bot's answer together with the calls that its search makes to the ghosts. */
export const SEARCH_SECONDS = 6;
/** No answer or loading may take longer than this by the clock, however busy the machine is. */
export const CLOCK_SECONDS = 30;

export const MEMORY_MB = 1024;
/** How much a module may print during one answer. */
export const OUTPUT_KB = 32;
