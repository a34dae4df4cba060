import * as v from 'valibot';

// The HTTP routes, relative to the server's address. Bodies are JSON unless a route says otherwise.
// A route marked "signed in" needs the header `Authorization: Bearer TOKEN`. There are no cookies.

const NAME_LENGTH = { least: 1, most: 20 };
const PASSWORD_LENGTH = { least: 8, most: 200 };
export const BOARD_SIZE = 10;
/** A daily maze takes scores on its own UTC date and for this many days after. */
export const DAILY_GRACE_DAYS = 3;

/** Each refusal's code, with its HTTP status. After 429 or 5xx, the same request may work later. */
export const REFUSALS = {
  'bad-request': 400,
  'signed-out': 401,
  'wrong-password': 403,
  'other-origin': 403,
  'not-found': 404,
  'name-taken': 409,
  /** This account has sent this game before, and it is saved: stop sending it. */
  'already-yours': 409,
  /** Another account has sent this game. */
  duplicate: 409,
  'too-large': 413,
  'bad-replay': 422,
  assisted: 422,
  'custom-level': 422,
  'daily-closed': 422,
  'late-start': 422,
  'steered-ghosts': 422,
  unfinished: 422,
  'old-revision': 422,
  'too-many-requests': 429,
  'server-fault': 500,
  busy: 503,
} as const;
export type RefusalCode = keyof typeof REFUSALS;

/** The body of every answer from 400 up. The message is for the player. */
export const Refusal = v.object({
  code: v.picklist(Object.keys(REFUSALS) as RefusalCode[]),
  message: v.string(),
});
export type Refusal = v.InferOutput<typeof Refusal>;

const NAME_RULE = `A name has ${NAME_LENGTH.least} to ${NAME_LENGTH.most} characters.`;
const PASSWORD_RULE = `A password has ${PASSWORD_LENGTH.least} to ${PASSWORD_LENGTH.most} characters.`;

function lengthIsIn({ least, most }: typeof NAME_LENGTH): (text: string) => boolean {
  return (text) => text.length >= least && [...text].length <= most;
}

function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ path, expected, received }) => {
    if (expected === 'Object') return `Send a JSON object with ${Object.keys(entries).join(', ')}.`;
    if (expected === 'never') return `There is no field ${received.slice(0, 40)}.`;
    return `The field "${String(path?.[0].key)}" is missing.`;
  });
}

/** A name may be any visible text. Always show it as text, never as markup. */
export const Name = v.pipe(
  v.string(NAME_RULE),
  v.transform((text) => text.normalize('NFC').trim().replace(/\s+/g, ' ')),
  v.check(lengthIsIn(NAME_LENGTH), NAME_RULE),
  v.check(
    // The two zero-width joiners are allowed, because emoji and several scripts need them.
    (text) => !/[\p{Cc}\p{Cs}\p{Co}]|(?![\u200c\u200d])\p{Cf}/u.test(text),
    "A name can't hold control characters or invisible ones.",
  ),
  v.regex(/(?![\p{DI}\u2800])[\p{L}\p{N}\p{P}\p{S}]/u, 'A name needs a visible character.'),
);

export const NewPassword = v.pipe(
  v.string(PASSWORD_RULE),
  v.check(lengthIsIn(PASSWORD_LENGTH), PASSWORD_RULE),
);
const Password = v.pipe(
  v.string(PASSWORD_RULE),
  v.check(lengthIsIn({ ...PASSWORD_LENGTH, least: 0 }), PASSWORD_RULE),
);

/** `expires` is in milliseconds since 1970, as is every time here. */
export const Session = v.object({ token: v.string(), name: v.string(), expires: v.number() });
export type Session = v.InferOutput<typeof Session>;

// GET api/health → 200 `{ ok: true }`, or `busy` while the database is silent or locked.

/** POST api/accounts → 201 `Session`, or `name-taken`. */
export const SignUp = fields({ name: Name, password: NewPassword });

/** POST api/sessions → 201 `Session`, or `wrong-password` (also for an unknown name). */
export const SignIn = fields({ name: Name, password: Password });

/** GET api/name?name=NAME → 200 `NameStatus`. It tells a deleted account from an ended session. */
export const NameQuery = fields({ name: Name });
export const NameStatus = v.object({ isTaken: v.boolean() });
export type NameStatus = v.InferOutput<typeof NameStatus>;

/** GET api/account, signed in → 200 `Account`. */
export const Account = v.object({ name: v.string(), expires: v.number() });
export type Account = v.InferOutput<typeof Account>;

// DELETE api/session, signed in, no body → 204. Signs this token out.
// DELETE api/sessions, signed in, no body → 204. Signs out all of the account's tokens.

/**
 * PUT api/account/password, signed in → 204, or `wrong-password`. Ends all other sessions.
 * It may be sent again: it also succeeds if the password is already the new one.
 */
export const ChangePassword = fields({ password: Password, newPassword: NewPassword });

/** DELETE api/account, signed in → 204, or `wrong-password`. The scores go with it. */
export const DeleteAccount = fields({ password: Password });

const DATE_RULE = 'daily must be a date written as YYYY-MM-DD.';
const SCORE_RULE = 'score must be a whole number.';
const boardFields = {
  rules: v.string("rules must be one rule set's id."),
  daily: v.optional(v.pipe(v.string(DATE_RULE), v.isoDate(DATE_RULE))),
};

/** GET api/leaderboard?rules=ID[&daily=YYYY-MM-DD] → 200 `Leaderboard`. */
export const BoardId = fields(boardFields);
export type BoardId = v.InferOutput<typeof BoardId>;

/** A player's best game on a board. Of equal scores, the earlier ranks higher. */
export const Entry = v.object({
  /** GET api/replays/ID → 200, the text of a replay file, for `readReplayText`. */
  id: v.string(),
  rank: v.number(),
  name: v.string(),
  score: v.number(),
  level: v.number(),
  saved: v.number(),
});
export type Entry = v.InferOutput<typeof Entry>;
export const Leaderboard = v.array(Entry);

export const EntryId = fields({
  id: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/, "A replay's id is 32 hex digits.")),
});

/** GET api/leaderboard/me?rules=ID[&daily=…], signed in → 200 `OwnBest`. */
export const OwnBest = v.object({ best: v.nullable(Entry) });
export type OwnBest = v.InferOutput<typeof OwnBest>;

/** GET api/leaderboard/rank?rules=ID[&daily=…]&score=N → 200 `Rank`, for a newcomer's score. */
export const RankQuery = fields({
  ...boardFields,
  score: v.pipe(v.string(SCORE_RULE), v.regex(/^\d{1,15}$/, SCORE_RULE), v.transform(Number)),
});
export const Rank = v.object({ rank: v.number() });
export type Rank = v.InferOutput<typeof Rank>;

/**
 * POST api/scores, signed in → 201 `Receipt`, `already-yours`, `duplicate`, `busy` or any 422.
 * The body is `text/plain`: what `replayHash` or `replayText` gives. The replay decides the board.
 */
export const Receipt = v.object({
  board: v.object(boardFields),
  /** What the server got when it played the game. */
  score: v.number(),
  /** Whether this game is now `best`. */
  isBest: v.boolean(),
  best: Entry,
});
export type Receipt = v.InferOutput<typeof Receipt>;
