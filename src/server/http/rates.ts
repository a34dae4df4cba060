import '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { MINUTE } from '../limits';
import { Refused } from '../refused';

type Count = Awaited<ReturnType<ReturnType<FastifyInstance['createRateLimit']>>>;

/** A hook that allows each address so many requests a minute, over all the routes that share it. */
export function perAddress(
  app: FastifyInstance,
  max: number,
  what: string,
): (request: FastifyRequest) => Promise<void> {
  const count = app.createRateLimit({ max, timeWindow: MINUTE });
  return async (request) => refuseIfExceeded(await count(request), what);
}

export function refuseIfExceeded(count: Count, what: string): void {
  if (count.isAllowed || !count.isExceeded) return;
  const seconds = count.ttlInSeconds;
  const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} s`;
  throw new Refused('too-many-requests', `Too many ${what}. Try again in ${wait}.`, seconds);
}
