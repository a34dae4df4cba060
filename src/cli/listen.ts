import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { BAD_INPUT, codeOf, Failure } from './failure';

const LOOPBACK = '127.0.0.1';
export const USUAL_PORT = 8000;
export const MAX_PORT = 65_535;

/** Listens on loopback and returns the URL. With no port given, it takes the usual one or else any. */
export async function listen(server: Server, port?: number): Promise<string> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    throw portRefused(port, error);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

export function portRefused(port: number, error: unknown): Failure {
  const reason = codeOf(error) === 'EADDRINUSE' ? 'is in use' : `is refused (${codeOf(error)})`;
  return new Failure(BAD_INPUT, `Port ${port} ${reason}. Choose another with --port.`);
}
