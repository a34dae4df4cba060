import * as v from 'valibot';
import { Refused } from '../refused';

/** A request's body, query or parameters as the schema gives them, or a refusal. */
export function checked<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (!result.success) throw new Refused('bad-request', result.issues[0].message);
  return result.output;
}
