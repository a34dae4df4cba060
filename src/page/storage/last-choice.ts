import { type InferOutput, nullable, object, string } from 'valibot';
import { Stored } from './stored';

/** `source` comes from `storedSource` in picking/source.ts, and `rules` is a rule set's id. */
const schema = object({ source: string(), rules: string() });
type LastChoice = InferOutput<typeof schema>;

/** The game that was last picked or played, which the title screen opens on. */
export const lastChoice = new Stored<LastChoice | null>({
  name: 'choice',
  schema: nullable(schema),
  fallback: null,
});
