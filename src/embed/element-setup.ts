import { MAX_SEED } from '../engine/random';
import type { Setup } from '../engine/setup';
import { decode } from '../formats/decode';
import { readGameText } from '../formats/game-text';
import { type InlineText, readInlineText } from '../formats/inline-text';
import { BadReplay } from '../formats/replay/faults';
import type { Replay } from '../formats/replay/replay';
import { isReplayFile, readingReplayText, readReplayText } from '../formats/replay/replay-file';
import { readReplayLinkWith } from '../formats/replay/replay-link';
import { setupFor } from '../formats/setup';
import { describeProblem, isError, problem } from '../maze/problem';
import { Cancelled, inTurns } from '../play/turns';
import type { Mistakes } from '../play/view/mistakes';
import { RULE_SETS, ruleSetNamed } from '../rules/rule-sets';

const REPLAY_LINK = /^\s*[^\s{["']*#replay=/;
/** A replay file up to this length is read at once, and a longer one in turns. */
const SHORT_REPLAY = 100_000;

/** What a page has given the element: the text inside it, and its attributes. */
export interface ElementInput extends InlineText {
  readonly src?: string;
  readonly rules?: string;
  readonly seed?: string;
}

/** Without a seed, each game draws its own. */
export type ElementSetup = Omit<Setup, 'seed'> & {
  readonly seed?: number;
  readonly replay?: Replay;
};

type Reading = ElementSetup | Mistakes;

/** Works out the game to play, or what stands in its way. It never rejects, and answers at once if it can. */
export function readElementGame(
  input: ElementInput,
  signal: AbortSignal,
): Reading | Promise<Reading> {
  const { src, rules, seed } = input;
  if (rules && !ruleSetNamed(rules)) {
    return mistake(
      `rules="${rules}" is no rule set. Use ${RULE_SETS.map(({ id }) => id).join(', ')}.`,
    );
  }
  if (seed && !(/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)) {
    return mistake(`seed="${seed}" must be a whole number from 0 to ${MAX_SEED}.`);
  }
  if (!src) return readText(input, signal);
  if (REPLAY_LINK.test(src)) return readText({ text: src }, signal);
  return download(src, signal).then((text) =>
    typeof text === 'string' ? readText({ ...input, text }, signal) : text,
  );
}

function readText(input: ElementInput, signal: AbortSignal): Reading | Promise<Reading> {
  const { text, src, rules, seed } = input;
  if (isReplayFile(text) || REPLAY_LINK.test(text)) return readReplay(text, signal);
  const reading = src ? readGameText(text) : text.trim() ? readInlineText(input) : undefined;
  if (reading && !reading.pack) {
    const { name, rows = [] } = reading.level ?? {};
    return { level: { name, map: rows }, problems: reading.problems.filter(isError) };
  }
  for (const warning of reading?.problems ?? []) {
    if (warning.code === 'changed-text') console.warn(`<grid-chomp>: ${describeProblem(warning)}`);
  }
  const setup = setupFor({ rules: ruleSetNamed(rules ?? ''), pack: reading?.pack ?? undefined });
  return { ...setup, seed: seed ? Number(seed) : undefined };
}

function readReplay(text: string, signal: AbortSignal): Reading | Promise<Reading> {
  const setupOf = (replay: Replay): Reading => ({ ...replay.setup, replay });
  if (!isReplayFile(text)) {
    const reading = readReplayLinkWith(refuseNamedPack, text, (work) => inTurns(work, { signal }));
    return reading.then(setupOf, replayMistake);
  }
  if (text.length > SHORT_REPLAY) {
    return inTurns(readingReplayText(text), { signal }).then(setupOf, replayMistake);
  }
  try {
    return setupOf(readReplayText(text));
  } catch (error) {
    return replayMistake(error);
  }
}

/** The campaigns and the generator of daily mazes would make every page's script much larger. */
function refuseNamedPack(): never {
  const message =
    "This link names a campaign or a daily maze that only the site has. Give the element the replay's file.";
  throw new BadReplay('other-rules', message);
}

function replayMistake(error: unknown): Mistakes {
  if (!(error instanceof BadReplay || error instanceof Cancelled)) throw error;
  return mistake(error.message, "This replay can't be played");
}

async function download(src: string, signal: AbortSignal): Promise<string | Mistakes> {
  try {
    const response = await fetch(src, { signal });
    if (!response.ok) {
      return mistake(`${src} can't be loaded: its server answered ${response.status}.`);
    }
    return decode(new Uint8Array(await response.arrayBuffer()));
  } catch {
    return mistake(
      isOnDisk(src)
        ? `${src} can't be loaded, because a browser lets no page read files from the disk. Put the file's text inside the element, or open this page from a web server.`
        : `${src} can't be loaded. A file on another origin must be served with CORS.`,
    );
  }
}

function isOnDisk(src: string): boolean {
  return /^file:/i.test(/^[a-z]+:/i.test(src) ? src : document.baseURI);
}

function mistake(message: string, heading = "This game can't start"): Mistakes {
  return {
    heading,
    level: { map: [] },
    problems: [problem('error', 'bad-attribute', message)],
  };
}
