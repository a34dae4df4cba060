import { MAX_SEED } from '../engine/random';
import type { Setup } from '../engine/setup';
import { decode } from '../formats/decode';
import { readGameText } from '../formats/game-text';
import { type InlineText, readInlineText } from '../formats/inline-text';
import { setupFor } from '../formats/setup';
import { isError, problem } from '../maze/problem';
import type { Mistakes } from '../play/view/mistakes';
import { RULE_SETS, ruleSetNamed } from '../rules/rule-sets';

/** What a page has given the element: the text inside it, and its attributes. */
export interface ElementInput extends InlineText {
  readonly src?: string;
  readonly rules?: string;
  readonly seed?: string;
}

/** Without a seed, each game draws its own. */
export type ElementSetup = Omit<Setup, 'seed'> & { readonly seed?: number };

/** Works out the game to play, or what stands in its way. It never rejects. */
export async function readElementGame(
  input: ElementInput,
  signal: AbortSignal,
): Promise<ElementSetup | Mistakes> {
  const { src, rules, seed } = input;
  if (rules && !ruleSetNamed(rules)) {
    return mistake(
      `rules="${rules}" is no rule set. Use ${RULE_SETS.map(({ id }) => id).join(', ')}.`,
    );
  }
  if (seed && !(/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)) {
    return mistake(`seed="${seed}" must be a whole number from 0 to ${MAX_SEED}.`);
  }
  const text = src ? await download(src, signal) : input.text;
  if (typeof text !== 'string') return text;

  const reading = src ? readGameText(text) : text.trim() ? readInlineText(input) : undefined;
  if (reading && !reading.pack) {
    const { name, rows = [] } = reading.level ?? {};
    return { level: { name, map: rows }, problems: reading.problems.filter(isError) };
  }
  const setup = setupFor({ rules: ruleSetNamed(rules ?? ''), pack: reading?.pack ?? undefined });
  return { ...setup, seed: seed ? Number(seed) : undefined };
}

async function download(src: string, signal: AbortSignal): Promise<string | Mistakes> {
  try {
    const response = await fetch(src, { signal });
    if (!response.ok) {
      return mistake(`${src} can't be loaded: its server answered ${response.status}.`);
    }
    return decode(new Uint8Array(await response.arrayBuffer()));
  } catch {
    return mistake(`${src} can't be loaded. A file on another origin must be served with CORS.`);
  }
}

function mistake(message: string): Mistakes {
  return {
    heading: "This game can't start",
    level: { map: [] },
    problems: [problem('error', 'bad-attribute', message)],
  };
}
