import { boolean, type InferOutput, looseObject, optional, parse, string } from 'valibot';
import { Stored } from './stored';

/** Every setting has a default, so that adding one needs no new version. */
const schema = looseObject({
  muted: optional(boolean(), false),
  /** Unset, it follows the system's reduced-motion preference. */
  smoothMotion: optional(boolean()),
  /** What others see in an online room. */
  playerName: optional(string()),
});

export type Settings = InferOutput<typeof schema>;

export const settings = new Stored<Settings>('settings', 1, schema, parse(schema, {}));
