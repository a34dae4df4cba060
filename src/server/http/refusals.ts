import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { type Refusal, REFUSALS } from '../protocol/api';
import { busy, Refused, Unavailable } from '../refused';

/** Validates a request's body, query or parameters, or throws `Refused`. */
export function checked<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (!result.success) throw new Refused('bad-request', result.issues[0].message);
  return result.output;
}

/** Answers any error in the one shape that the page reads. */
export function sendRefusal(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const { code, message, retrySeconds } =
    error instanceof Refused ? error : refusalFor(error, request);
  if (retrySeconds !== undefined) reply.header('retry-after', retrySeconds);
  if (code === 'signed-out') reply.header('www-authenticate', 'Bearer');
  // Fastify closes the connection after refusing a body, and a proxy that is still sending the body
  // would take that for a crash. So the connection is kept open.
  reply.removeHeader('connection');
  reply.code(REFUSALS[code]).send({ code, message } satisfies Refusal);
}

function refusalFor(error: Error, { method, routeOptions }: FastifyRequest): Refused {
  if (error instanceof Unavailable) {
    console.error(`${method} ${routeOptions.url} found the database unavailable: ${error.message}`);
    return busy();
  }
  const { statusCode = 500 } = error as FastifyError;
  if (statusCode === 413) {
    const message = `The request is too large: the limit is ${routeOptions.bodyLimit} bytes.`;
    return new Refused('too-large', message);
  }
  if (statusCode === 415) {
    return new Refused('bad-request', 'Send the body with the Content-Type application/json.');
  }
  if (statusCode < 500) return new Refused('bad-request', error.message);
  console.error(`${method} ${routeOptions.url} failed: ${error.stack}`);
  return new Refused('server-fault', 'Something went wrong on the server. Try again later.');
}
