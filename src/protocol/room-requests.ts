// What a page sends to a room. The server checks it; the page needs only the types.
import * as v from 'valibot';
import { DIRECTIONS } from '../maze/direction';
import { playerName, PROTOCOL_VERSION } from './rooms';

/** Sent on connecting. The room's code goes in the URL, as `?room=CODE`, for a proxy to route by. */
export const greeting = v.object({
  version: v.literal(PROTOCOL_VERSION, 'The page and the server are different versions.'),
  /** The page draws the code of a new room, so that it too is routed to the right process. */
  create: v.boolean(),
  /** The page's secret. Connecting with it again gets the same seat back. */
  key: v.pipe(v.string(), v.minLength(16), v.maxLength(64)),
  name: playerName,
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
