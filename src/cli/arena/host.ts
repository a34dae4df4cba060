import { type ChildProcess, fork } from 'node:child_process';
import { closeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { BAD_INPUT, Failure } from '../failure';
import { fileFault } from '../io';
import { endProcessGroup, HAS_GROUPS } from './end-process-group';
import type { Fault, Job, Reply, Request } from './job';
import { Journal, type Standing } from './journal';

/** The build puts this beside the command's chunks. */
const PROGRAM = fileURLToPath(new URL('arena-host.worker.cjs', import.meta.url));
const NODE_FLAGS = [
  // Node would repeat its warnings about a module in every game.
  '--no-warnings',
  // Threads that help to collect garbage would count as the module's processor time.
  '--single-threaded-gc',
  '--expose-gc',
];
const STANDARD_ERROR = 2;

export interface Outcome extends Standing {
  readonly fault?: Fault;
}

/** The command's handle on one process that plays games. It starts another when that one has ended. */
export class Host {
  private readonly journal = createJournal();
  private child?: ChildProcess;
  private isClosed = false;

  async play(job: Job): Promise<Outcome> {
    const first = await this.playOnce(job);
    const { fault } = first;
    if (!fault?.isInDoubt || !job.modules.bot || !job.modules.ghosts) return first;
    const second = await this.playOnce({ ...job, isSecondTry: true });
    // The second try is slower, so it may run out of time before it reaches the same fault.
    return second.fault && second.fault.cause !== fault.cause ? { ...second, fault } : second;
  }

  private async playOnce(job: Job): Promise<Outcome> {
    this.journal.clear();
    const { fault, error, crash } = await this.send({ play: job });
    const standing = this.journal.readStanding();
    const { side } = standing;
    if (error !== undefined) {
      if (side === undefined) throw new Error(`Can't play a game. ${error}`);
      // A module can break the game's own code, as by replacing a function of `Math`.
      return { ...standing, fault: { side, cause: `The game broke after it ran: ${error}` } };
    }
    if (crash === undefined) return { ...standing, fault };
    if (side === undefined) throw new Error(`The process that played a game ended with ${crash}.`);
    const cause = `It crashed Node, which ended with ${crash}.`;
    // The crash may have been in the ghosts, called by the bot's search.
    return { ...standing, fault: { side, cause, isInDoubt: side === 'bot' } };
  }

  /** Gives the replay of the game that was played last, as far as it got. */
  async replay(job: Job): Promise<string> {
    const { replay, error, crash } = await this.send({ replay: job });
    if (replay === undefined) throw new Error(error ?? `Its process ended with ${crash}.`);
    return replay;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.stop();
    closeSync(this.journal.descriptor);
  }

  private async send(request: Request): Promise<Reply & { crash?: string }> {
    if (!this.child?.connected) await this.stop();
    if (this.isClosed) throw new Error('The arena has closed.');
    const child = (this.child ??= this.start());
    const reply = await new Promise<Reply & { crash?: string }>((resolve) => {
      child.removeAllListeners();
      child.on('message', resolve).on('error', ({ message }) => resolve({ error: message }));
      child.on('exit', (status, signal) => resolve({ crash: signal ?? `status ${status}` }));
      child.send(request, () => {});
    });
    if (reply.needsNewHost || reply.crash) await this.stop();
    return reply;
  }

  private start(): ChildProcess {
    return fork(PROGRAM, {
      execArgv: NODE_FLAGS,
      // Nothing that a module prints, by any means, can reach the command's standard output.
      stdio: ['ignore', STANDARD_ERROR, STANDARD_ERROR, 'ipc', this.journal.descriptor],
      serialization: 'advanced',
      detached: HAS_GROUPS,
    });
  }

  private async stop(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.pid === undefined) return;
    endProcessGroup(child.pid);
    if (child.exitCode !== null || child.signalCode !== null) return;
    await new Promise((resolve) => child.once('exit', resolve));
  }
}

function createJournal(): Journal {
  try {
    return Journal.create();
  } catch (error) {
    const cause = fileFault(error, 'folder');
    throw new Failure(BAD_INPUT, `Can't write a temporary file in ${tmpdir()}. ${cause}`);
  }
}
