// A host is a process that plays one game at a time. A game with modules gets a new thread, so
// that it sees them fresh, and the host's own thread watches it. A crash takes no other game with it.
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { MessageChannel, Worker } from 'node:worker_threads';
import { askBot } from '../../embed/library/agents';
import { builtinBot } from '../../embed/library/builtin-bot';
import { codeOf } from '../failure';
import { endProcessGroup } from './end-process-group';
import { type Job, type Reply, type Request, SIDES } from './job';
import { HOST_JOURNAL, Journal } from './journal';
import { MEMORY_MB } from './limits';
import { Match } from './match';
import { ThreadStatus } from './thread-status';
import { replayOf } from './replay-of-moves';
import { LOOK_EVERY_MS, outOfMemory, type Usage, Watchdog } from './watchdog';

/** A host that still uses more memory than this after a game is replaced. */
const MOST_LEFT_MB = MEMORY_MB / 4;

const journal = new Journal(HOST_JOURNAL);

// The channel closes however the command ends, also by Ctrl+C or a kill.
process.on('disconnect', () => endProcessGroup(process.pid));
process.on('message', async (request: Request) => {
  const reply = await answer(request).catch((error: Error) => ({ error: error.message }));
  process.send?.(reply, () => {});
});

async function answer(request: Request): Promise<Reply> {
  if ('replay' in request) return { replay: replayOf(request.replay, journal.readMoves()) };
  const { bot, ghosts } = request.play.modules;
  return (bot ?? ghosts) ? playInThread(request.play) : playHere(request.play);
}

/** A game without modules is quicker here, where Node has already compiled the engine. */
async function playHere(job: Job): Promise<Reply> {
  const match = new Match(job);
  while (match.isOn) {
    match.step(askBot(builtinBot, match.recorded));
    // This lets the host notice that the command has ended.
    await setImmediate();
  }
  match.noteEnd();
  return {};
}

async function playInThread(job: Job): Promise<Reply> {
  const status = new ThreadStatus();
  const sides = SIDES.filter((side) => job.modules[side]);
  const watchdog = new Watchdog(status, sides);
  // The reply has its own channel, since a module could post to `parentPort`.
  const { port1: replies, port2: replyPort } = new MessageChannel();
  const thread = new Worker(join(__dirname, 'arena-game.worker.cjs'), {
    workerData: { job, status: status.buffer, replyPort },
    transferList: [replyPort],
    // A full heap can crash the process, so the watchdog's limit comes first.
    resourceLimits: { maxOldGenerationSizeMb: 2 * MEMORY_MB },
  });
  let timer: NodeJS.Timeout | undefined;
  const reply = await new Promise<Reply>((resolve) => {
    const ended = (error: Error): void => {
      const { side } = status;
      if (side === undefined) resolve({ error: error.message });
      else if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') resolve({ fault: outOfMemory(side) });
      else resolve({ fault: { side, cause: error.message } });
    };
    replies.on('message', resolve);
    thread.on('error', ended);
    thread.on('exit', () => ended(new Error("It ended the game's thread.")));
    timer = setInterval(() => {
      const fault = watchdog.look(usage());
      if (fault) resolve({ fault, needsNewHost: true });
    }, LOOK_EVERY_MS);
  });
  clearInterval(timer);
  // A thread that is stuck in a system call can't be stopped, so the command ends the whole host.
  if (reply.needsNewHost) return reply;
  await thread.terminate();
  return { ...reply, needsNewHost: usage().megabytes > MOST_LEFT_MB };
}

function usage(): Usage {
  const { user, system } = process.cpuUsage();
  return { processorMs: (user + system) / 1000, megabytes: process.memoryUsage.rss() / 2 ** 20 };
}
