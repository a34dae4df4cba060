import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import {
  BoardId,
  EntryId,
  type OwnBest,
  type Rank,
  RankQuery,
  type Receipt,
} from '../protocol/api';
import { MAX_REPLAY_BYTES } from '../../formats/replay/faults';
import type { Sessions } from '../accounts/sessions';
import { perAddress } from '../http/rates';
import { checked } from '../http/refusals';
import type { Limits } from '../limits';
import { Refused, signedOut } from '../refused';
import type { ScoreStore } from '../store/score-store';
import { boardKey } from './boards';
import type { Verifier } from './verifier';

interface Dependencies {
  readonly scores: ScoreStore;
  readonly sessions: Sessions;
  readonly verifier: Verifier;
  readonly limits: Limits;
  readonly now: () => number;
}

export function scoreRoutes(api: FastifyInstance, deps: Dependencies): void {
  const { scores, sessions } = deps;

  api.get('/leaderboard', async ({ query }) => scores.top(boardKey(checked(BoardId, query))));

  api.get('/leaderboard/me', async (request): Promise<OwnBest> => {
    const { id } = await sessions.of(request);
    return { best: await scores.bestOf(id, boardKey(checked(BoardId, request.query))) };
  });

  api.get('/leaderboard/rank', async ({ query }): Promise<Rank> => {
    const { score, ...board } = checked(RankQuery, query);
    return { rank: await scores.rankOf(boardKey(board), score) };
  });

  api.get('/replays/:id', async ({ params }, reply) => {
    const packed = await scores.replayOf(checked(EntryId, params).id);
    if (!packed) throw new Refused('not-found', 'That game is no longer on the leaderboard.');
    const file = await promisify(gunzip)(Buffer.from(packed, 'base64'));
    return reply.type('application/json; charset=utf-8').send(file);
  });

  api.register(async (scope) => submissionRoute(scope, deps));
}

function submissionRoute(api: FastifyInstance, deps: Dependencies): void {
  const { scores, sessions, verifier, limits, now } = deps;
  // Whatever its type, the body stays bytes until it is in the worker.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));
  api.addHook('onRequest', perAddress(api, limits.scoresPerMinute, 'scores'));
  // Only someone who is signed in gets to upload megabytes.
  api.addHook('onRequest', async (request) => void (await sessions.of(request)));

  const options = { bodyLimit: MAX_REPLAY_BYTES };
  api.post<{ Body?: Buffer }>('/scores', options, async (request, reply) => {
    const { id } = await sessions.of(request);
    const bytes = request.body ?? new Uint8Array();
    const { board, game } = await verifier.verify({ bytes, now: now() });
    const outcome = await scores.save(id, game, now());
    if (outcome === 'already-yours') {
      throw new Refused(outcome, 'You have already saved this game.');
    }
    if (outcome === 'duplicate') {
      throw new Refused(outcome, 'Another player has already saved a game just like this one.');
    }
    const best = await scores.bestOf(id, game.board);
    if (!best) throw signedOut();
    const receipt: Receipt = { board, score: game.score, isBest: best.id === game.id, best };
    return reply.code(201).send(receipt);
  });
}
