import {
  boolean,
  type InferOutput,
  looseObject,
  maxValue,
  minValue,
  nullable,
  number,
  object,
  optional,
  parse,
  pipe,
  record,
  string,
} from 'valibot';
import { Stored } from './stored';

/** A physical key, and what was printed on it. */
const key = object({ code: string(), label: string() });

/** Every setting has a default, so that adding one needs no new version. */
const schema = looseObject({
  muted: optional(boolean(), false),
  volume: optional(pipe(number(), minValue(0), maxValue(1)), 1),
  /** How fast the game runs, where 1 is full speed. */
  speed: optional(pipe(number(), minValue(0.1), maxValue(1)), 1),
  /** While they are unset, these three follow the system's preferences. */
  smoothMotion: optional(boolean()),
  reducedFlashing: optional(boolean()),
  highContrast: optional(boolean()),
  /** The keys that differ from the usual ones, by action. Null means that an action has no key. */
  keys: optional(record(string(), nullable(key)), {}),
  editorShortcuts: optional(boolean(), true),
  /** What others see in an online room. */
  playerName: optional(string()),
});

export type Settings = InferOutput<typeof schema>;

export const DEFAULT_SETTINGS: Settings = parse(schema, {});

export const settings = new Stored<Settings>({
  name: 'settings',
  schema,
  fallback: DEFAULT_SETTINGS,
});

export function changeSettings(change: Partial<Settings>): void {
  settings.update((current) => ({ ...current, ...change }));
}
