// The thread of one game. It is the only place where users' modules run.
import { workerData } from 'node:worker_threads';
import { askBot, giverOf } from '../../embed/library/agents';
import { builtinBot } from '../../embed/library/builtin-bot';
import type { Bot, GhostTarget } from '../../embed/library/library-game';
import { RecordedGame, type TargetGiver } from '../../embed/library/recorded-game';
import { randomBelow } from '../../engine/random';
import type { Point } from '../../maze/point';
import { type Job, startGame } from './job';
import { HOST_JOURNAL, Journal } from './journal';
import { sendOutputToStandardError } from './module-output';
import { Pulse } from './pulse';
import { Referee } from './referee';

const job: Job = workerData.job;
const pulse = new Pulse(workerData.pulse);
const journal = new Journal(HOST_JOURNAL);
const game = startGame(job);
const referee = new Referee(job, game, pulse, journal, workerData.replyPort);

sendOutputToStandardError(pulse);
seedMathRandom(job.seed);
play().catch((error: Error) => referee.finish({ error: error.message }));

async function play(): Promise<void> {
  const bot = await referee.load<Bot>('bot');
  const ghostTarget = await referee.load<GhostTarget>('ghosts');
  const targets: (Point | null)[] = [];
  const recorded = new RecordedGame(game, ghostTarget && watched(giverOf(ghostTarget), targets));

  while (!game.isOver && game.state.tick < job.lastTick) {
    const direction = bot
      ? referee.ask('bot', () => askBot(bot, recorded))
      : askBot(builtinBot, recorded);
    recorded.step(direction, job.lastTick);
    if (job.isRecorded) journal.addMove([direction ?? null, targets]);
    targets.length = 0;
    referee.score = game.state.score;
  }
  const { tick, score, phase } = game.state;
  const end = phase === 'won' || phase === 'lost' ? phase : 'cut off';
  journal.writeStanding({ tick, score, end });
  referee.finish({});
}

/** Asks the ghosts through the referee, and adds their answers in the real game to `targets`. */
function watched(giver: TargetGiver, targets: (Point | null)[]): TargetGiver {
  return (shown, ghost) => {
    const isSearch = pulse.side === 'bot';
    const target = referee.ask('ghosts', () => giver(shown, ghost));
    if (!isSearch) targets.push(target);
    return target;
  };
}

/** With this, a module that chooses at random plays the same game for the same seed. */
function seedMathRandom(seed: number): void {
  // The seed is hashed, so that the modules don't draw the game's own numbers.
  const source = { random: randomBelow({ random: seed }, 2 ** 32) };
  Math.random = () => randomBelow(source, 2 ** 32) / 2 ** 32;
}
