// pg reads TLS settings differently from libpq, and never tries a second way to connect. This gives
// them libpq's meaning, so that one URL serves the server, psql and pg_dump alike.
import pg from 'pg';

/** For each `sslmode`, the modes that pg is to try, in order. `no-verify` is pg's own. */
const TRIES = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'no-verify']],
  ['prefer', ['no-verify', 'disable']],
  ['require', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
  ['no-verify', ['no-verify']],
]);
/** With one of these in the URL and no mode, pg insists on TLS and checks the certificate. */
const IMPLY_TLS = ['sslrootcert', 'sslcert', 'sslkey', 'sslnegotiation'];
/** pg's error for a server without TLS has no code, so it is recognised by its message. */
export const NO_TLS = 'The server does not support SSL connections';

/** The connection strings to give pg for a database's URL, in the order in which to try them. */
export function connectionStrings(url: string): string[] {
  const [address] = url.split('?');
  const query = new URLSearchParams(url.slice(address.length));
  // Of two parameters with one name, pg takes the last.
  const urlWith = (more: Record<string, string>): string =>
    `${url}${url.includes('?') ? '&' : '?'}${new URLSearchParams(more)}`;
  const { PGSSLMODE, PGSSLROOTCERT } = process.env;

  if (query.has('ssl') && !query.has('sslmode')) return [url];
  const usual = IMPLY_TLS.some((name) => query.has(name)) ? 'verify-full' : 'prefer';
  const mode = query.get('sslmode') ?? (PGSSLMODE || usual);
  const tries = TRIES.get(mode);
  if (!tries) {
    const setting = query.has('sslmode') ? 'sslmode' : 'PGSSLMODE';
    throw new Error(`${setting} must be one of ${[...TRIES.keys()].join(', ')}, not "${mode}".`);
  }
  const isUnixSocket = (query.get('host') ?? new pg.Client(address).host).startsWith('/');
  const sslrootcert = query.get('sslrootcert') ?? PGSSLROOTCERT;

  return (isUnixSocket ? ['disable'] : tries).map((sslmode) => {
    if (sslmode === 'disable' || sslmode === 'no-verify') {
      return urlWith({ sslmode, uselibpqcompat: 'false' });
    }
    // "system" names no file: it asks for the usual authorities, and for the host's name to match.
    if (sslrootcert === 'system' || (!sslrootcert && sslmode === 'verify-ca')) {
      return urlWith({ sslmode: 'verify-full', sslrootcert: '' });
    }
    return urlWith({ sslmode, sslrootcert: sslrootcert ?? '', uselibpqcompat: 'true' });
  });
}

/**
 * Whether a failure to connect may be down to using TLS, or to not using it: the server has none,
 * the handshake failed, or `pg_hba.conf` refuses this kind of connection.
 */
export function mayBeAboutTls({ message, code = '' }: NodeJS.ErrnoException): boolean {
  return message === NO_TLS || /^(28000|EPROTO|ERR_SSL_)/.test(code);
}
