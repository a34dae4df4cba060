/** The database is locked, silent or out of reach. The same request may work later. */
export class Unavailable extends Error {}
