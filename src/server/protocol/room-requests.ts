// What a page sends to a room. The server checks it; the page needs only the types.
import * as v from 'valibot';
import { DIRECTIONS } from '../../maze/direction';
import { MAX_EARLIER_KEYS, playerName, PROTOCOL_VERSION } from './rooms';

const secret = v.pipe(v.string(), v.minLength(16), v.maxLength(64));

/** Sent on connecting. The room's code goes in the URL, as `?room=CODE`, for a proxy to route by. */
export const greeting = v.object({
  version: v.literal(PROTOCOL_VERSION, 'The page and the server are different versions.'),
  /** The page draws the code of a new room, so that it too is routed to the right process. */
  create: v.boolean(),
  /** The tab's secret. Connecting with it again gets the same seat back. */
  key: secret,
  name: playerName,

  // The first release's page sends none of these.
  /** Whether a process may put its own letter first in a new room's code, and say so in `welcome`. */
  takesLetter: v.optional(v.boolean()),
  /** The keys of this browser's other tabs in the room. One that is away or silent gives up its seat. */
  earlierKeys: v.optional(v.pipe(v.array(secret), v.maxLength(MAX_EARLIER_KEYS))),
  /** From an earlier `welcome` to this room, so that a refusal can say why the room has gone. */
  processId: v.optional(v.pipe(v.string(), v.maxLength(64))),
});
export type Greeting = v.InferOutput<typeof greeting>;

export const request = v.variant('type', [
  /** `tick` is when the player saw it happen; the room takes it then, or at once if that has passed. */
  v.strictObject({
    type: v.literal('press'),
    direction: v.picklist(DIRECTIONS),
    tick: v.pipe(v.number(), v.safeInteger()),
  }),
  /** Answered by `pong`, with the same number. */
  v.strictObject({ type: v.literal('ping'), sent: v.pipe(v.number(), v.safeInteger()) }),
  v.strictObject({ type: v.literal('sit'), as: v.picklist(['eater', 'ghost']) }),
  v.strictObject({ type: v.literal('name'), name: playerName }),
  /** The level reader checks the level. */
  v.strictObject({ type: v.literal('maze'), level: v.unknown() }),
  v.strictObject({ type: v.literal('start') }),
  v.strictObject({ type: v.literal('leave') }),
]);
export type Request = v.InferOutput<typeof request>;
