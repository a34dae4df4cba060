// What a page sends to a room. The server checks it; the page needs only the types.
import * as v from 'valibot';
import { DIRECTIONS } from '../../maze/direction';
import { MAX_EARLIER_KEYS, playerName, PROTOCOL_VERSION } from './rooms';

const OTHER_VERSION =
  'The page and the server are different versions. Reload, or ask whoever runs them.';

const secret = v.pipe(v.string(), v.minLength(16), v.maxLength(64));

/** A page sends this on connecting. The room's code goes in the URL, where a proxy can see it. */
export const greeting = v.object({
  /** This comes first, so that a page of another version is told that, and not what else differs. */
  version: v.literal(PROTOCOL_VERSION, OTHER_VERSION),
  /** The page proposes a new room's code. The process may change its first letter. */
  create: v.boolean(),
  /** The tab's secret. Connecting with it again gets the same seat back. */
  key: secret,
  name: playerName,
  /** The keys of this browser's other tabs in the room. One that is away or silent gives up its seat. */
  earlierKeys: v.pipe(v.array(secret), v.maxLength(MAX_EARLIER_KEYS)),
  /** The process that last welcomed this browser to the room. It lets a refusal say why the room has gone. */
  processId: v.nullable(v.pipe(v.string(), v.maxLength(64))),
});
export type Greeting = v.InferOutput<typeof greeting>;

export const request = v.variant('type', [
  /** `tick` is when the page showed the press. The room applies it then, or at once if that is past. */
  v.strictObject({
    type: v.literal('press'),
    direction: v.picklist(DIRECTIONS),
    tick: v.pipe(v.number(), v.safeInteger()),
  }),
  /** The room answers with a `pong` that has the same number. */
  v.strictObject({ type: v.literal('ping'), sent: v.pipe(v.number(), v.safeInteger()) }),
  v.strictObject({ type: v.literal('sit'), as: v.picklist(['eater', 'ghost']) }),
  v.strictObject({ type: v.literal('name'), name: playerName }),
  /** The level is checked later, in a worker thread. */
  v.strictObject({ type: v.literal('maze'), level: v.unknown() }),
  v.strictObject({ type: v.literal('start') }),
  /** The host ends the game that is on, and everyone returns to the lobby. */
  v.strictObject({ type: v.literal('end') }),
  v.strictObject({ type: v.literal('leave') }),
]);
export type Request = v.InferOutput<typeof request>;
