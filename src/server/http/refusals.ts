import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { type Refusal, REFUSALS } from '../../protocol/api';
import { Refused } from '../refused';

/** Answers any error in the one shape that the page reads. */
export function sendRefusal(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const { code, message, retrySeconds } =
    error instanceof Refused ? error : refusalFor(error as FastifyError, request);
  if (retrySeconds !== undefined) reply.header('retry-after', retrySeconds);
  if (code === 'signed-out') reply.header('www-authenticate', 'Bearer');
  reply.code(REFUSALS[code]).send({ code, message } satisfies Refusal);
}

function refusalFor(error: FastifyError, { method, routeOptions }: FastifyRequest): Refused {
  const { statusCode = 500 } = error;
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
