// The thread of one game. It is the only place where users' modules run.
import { workerData } from 'node:worker_threads';
import { askBot, giverOf } from '../../embed/library/agents';
import { builtinBot } from '../../embed/library/builtin-bot';
import type { Bot, GhostTarget } from '../../embed/library/library-game';
import { randomBelow } from '../../engine/random';
import { causeOf } from './explain-error';
import type { Job } from './job';
import { Match } from './match';
import { sendOutputToStandardError } from './module-output';
import { ThreadStatus } from './thread-status';
import { Referee } from './referee';

const job: Job = workerData.job;
const status = new ThreadStatus(workerData.status);
const match = new Match(job);
const referee = new Referee(job, match, status, workerData.replyPort);

sendOutputToStandardError(status);
seedMathRandom(job.seed);
play().catch((error) => referee.finish({ error: causeOf(error) }));

async function play(): Promise<void> {
  const bot = await referee.load<Bot>('bot');
  const ghostTarget = await referee.load<GhostTarget>('ghosts');
  if (ghostTarget) {
    const giver = giverOf(ghostTarget);
    match.aimGhostsBy((shown, ghost) => referee.ask('ghosts', () => giver(shown, ghost)));
  }
  const { recorded } = match;
  while (match.isOn) {
    match.step(
      bot ? referee.ask('bot', () => askBot(bot, recorded)) : askBot(builtinBot, recorded),
    );
  }
  match.noteEnd();
  referee.finish({});
}

/** With this, a module that chooses at random plays the same game for the same seed. */
function seedMathRandom(seed: number): void {
  // The seed is hashed, so that the modules don't draw the game's own numbers.
  const source = { random: randomBelow({ random: seed }, 2 ** 32) };
  Math.random = () => randomBelow(source, 2 ** 32) / 2 ** 32;
}
