import type { ServerOptions } from 'node:http';
import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import Fastify, { type FastifyInstance } from 'fastify';
import { accountRoutes } from './accounts/routes';
import { Sessions } from './accounts/sessions';
import type { OriginCheck } from './http/origins';
import { perAddress } from './http/rates';
import { sendRefusal } from './http/refusals';
import { siteRoutes } from './http/site-routes';
import { ignoreOtherUpgrades, isForRooms } from './http/upgrades';
import type { Limits } from './limits';
import { Refused } from './refused';
import { scoreRoutes } from './scores/routes';
import type { Verifier } from './scores/verifier';
import { AccountStore } from './store/account-store';
import { ScoreStore } from './store/score-store';
import type { Database } from './store/tables';

interface Dependencies {
  readonly db: Database;
  readonly verifier: Verifier;
  readonly siteFolder: string;
  readonly isAllowedOrigin: OriginCheck;
  readonly trustProxy: boolean;
  readonly limits: Limits;
  readonly now: () => number;
}

/** Builds the HTTP side of the server: the game's files, and the routes under /api. */
export async function buildApp(deps: Dependencies): Promise<FastifyInstance> {
  const { limits, trustProxy, siteFolder } = deps;
  const app = Fastify({
    bodyLimit: limits.jsonBytes,
    requestTimeout: limits.requestMs,
    // Trust only the address that the proxy added, since a client can forge the earlier ones.
    trustProxy: trustProxy && ((_, hop) => hop === 0),
    frameworkErrors: sendRefusal,
    return503OnClosing: false,
    http: { shouldUpgradeCallback: isForRooms } as ServerOptions,
  });
  ignoreOtherUpgrades(app.server);
  app.setErrorHandler(sendRefusal);
  app.addHook('onSend', async (_, reply) => {
    reply.header('x-content-type-options', 'nosniff');
    // A connection that is kept alive would hold up a shutdown.
    if (!app.server.listening) reply.header('connection', 'close');
  });
  await app.register(rateLimit, { global: false });
  await app.register(async (site) => {
    site.addHook('onRequest', perAddress(site, limits.filesPerMinute, 'requests'));
    site.setNotFoundHandler(notFound);
    await siteRoutes(site, siteFolder);
  });
  await app.register((api) => apiRoutes(api, deps), { prefix: '/api' });
  return app;
}

async function apiRoutes(api: FastifyInstance, deps: Dependencies): Promise<void> {
  const { db, verifier, isAllowedOrigin, limits, now } = deps;
  api.addHook('onRequest', async ({ headers: { origin, host } }, reply) => {
    reply.header('cache-control', 'no-store');
    if (isAllowedOrigin(origin, host)) return;
    const message =
      "This server doesn't allow that site. Its owner can add it to GRIDCHOMP_ORIGINS.";
    throw new Refused('other-origin', message);
  });
  await api.register(cors, {
    origin: true,
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    allowedHeaders: ['authorization', 'content-type'],
    exposedHeaders: ['retry-after'],
    maxAge: 3600,
    strictPreflight: false,
  });
  api.addHook('onRequest', perAddress(api, limits.callsPerMinute, 'requests'));
  api.setNotFoundHandler(notFound);
  api.removeContentTypeParser('text/plain');

  api.get('/health', async () => {
    // A transaction needs SQLite's write lock, so this fails when a write would.
    await db.transaction().execute((db) => db.selectFrom('schema_version').selectAll().execute());
    return { ok: true };
  });
  const accounts = new AccountStore(db);
  const sessions = new Sessions(accounts, limits.sessionMs, now);
  accountRoutes(api, accounts, sessions, limits);
  scoreRoutes(api, { scores: new ScoreStore(db), sessions, verifier, limits, now });
}

function notFound(): never {
  throw new Refused('not-found', 'There is nothing at this address.');
}
