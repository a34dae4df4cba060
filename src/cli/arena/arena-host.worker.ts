// A host is a process that plays one game at a time. Each game gets a new thread, so that it sees
// the modules fresh, and the host's own thread watches it. A crash takes no other game with it.
import { join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import { codeOf } from '../failure';
import { endProcessGroup } from './end-process-group';
import { type Job, type Reply, type Request, SIDES } from './job';
import { HOST_JOURNAL, Journal } from './journal';
import { MEMORY_MB } from './limits';
import { Pulse } from './pulse';
import { replayOf } from './replay-of-moves';
import { LOOK_EVERY_MS, outOfMemory, type Usage, Watchdog } from './watchdog';

/** A host that still holds this much after a game would leave the next one too little. */
const SPENT_MB = MEMORY_MB / 4;

const journal = new Journal(HOST_JOURNAL);

// The channel closes however the command ends, also by Ctrl+C or a kill.
process.on('disconnect', () => endProcessGroup(process.pid));
process.on('message', async (request: Request) => {
  const reply = await answer(request).catch((error: Error) => ({ error: error.message }));
  process.send?.(reply, () => {});
});

async function answer(request: Request): Promise<Reply> {
  if ('play' in request) return play(request.play);
  return { replay: replayOf(request.replay, journal.readMoves()) };
}

async function play(job: Job): Promise<Reply> {
  const pulse = new Pulse();
  const sides = SIDES.filter((side) => job.modules[side]);
  const watchdog = new Watchdog(pulse, sides);
  // A module may use the thread's own port, so the reply has another.
  const { port1: replies, port2: replyPort } = new MessageChannel();
  const thread = new Worker(join(__dirname, 'arena-game.worker.cjs'), {
    workerData: { job, pulse: pulse.buffer, replyPort },
    transferList: [replyPort],
    // A full heap can crash the process, so the watchdog's limit comes first.
    resourceLimits: { maxOldGenerationSizeMb: 2 * MEMORY_MB },
  });
  let timer: NodeJS.Timeout | undefined;
  const reply = await new Promise<Reply>((resolve) => {
    const ended = (error: Error): void => {
      const { side } = pulse;
      if (side === undefined) resolve({ error: error.message });
      else if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') resolve({ fault: outOfMemory(side) });
      else resolve({ fault: { side, cause: error.message } });
    };
    replies.on('message', resolve);
    thread.on('error', ended);
    thread.on('exit', () => ended(new Error("It ended the game's thread.")));
    timer = setInterval(() => {
      const fault = watchdog.look(usage());
      if (fault) resolve({ fault, isSpent: true });
    }, LOOK_EVERY_MS);
  });
  clearInterval(timer);
  // A thread that is stuck in a system call can't be stopped, so the command ends the whole host.
  if (reply.isSpent) return reply;
  await thread.terminate();
  return { ...reply, isSpent: usage().megabytes > SPENT_MB };
}

function usage(): Usage {
  const { user, system } = process.cpuUsage();
  return { processorMs: (user + system) / 1000, megabytes: process.memoryUsage.rss() / 2 ** 20 };
}
