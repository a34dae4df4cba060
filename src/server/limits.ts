const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

/** The limits of the HTTP routes. Each process counts for itself. */
export const LIMITS = {
  jsonBytes: 4096,
  /** A whole request must arrive within this time. */
  requestMs: MINUTE,
  // These four count the requests from one address.
  filesPerMinute: 3000,
  callsPerMinute: 600,
  passwordsPerMinute: 30,
  scoresPerMinute: 30,
  /** How many wrong passwords one name may get, from all addresses, in `wrongPasswordsMs`. */
  wrongPasswords: 10,
  wrongPasswordsMs: 10 * MINUTE,
  passwordsWaiting: 32,
  replaysWaiting: 16,
  verifyMs: MINUTE,
  verifyHeapMb: 256,
  sessionMs: 30 * DAY,
  /** How long to wait for SQLite's write lock, or for PostgreSQL to connect or answer a query. */
  databaseMs: 5 * SECOND,
  /** How long a shutdown waits for the requests in progress. It leaves time to exit within 3 s. */
  shutdownMs: 2.5 * SECOND,
};

export type Limits = Readonly<typeof LIMITS>;
