import { RecordedGame, type TargetGiver } from '../../embed/library/recorded-game';
import type { Direction } from '../../maze/direction';
import type { Point } from '../../maze/point';
import { type Job, type Side, startGame } from './job';
import { HOST_JOURNAL, Journal } from './journal';

/** One game of the arena, which keeps its journal up to date. */
export class Match {
  readonly recorded: RecordedGame;
  private readonly journal = new Journal(HOST_JOURNAL);
  /** The ghosts' answers in the step that is under way. Between steps, only a search asks them. */
  private targets?: (Point | null)[];
  /** The score after the last whole step. */
  private score = 0;

  constructor(private readonly job: Job) {
    this.recorded = new RecordedGame(startGame(job));
  }

  get isOn(): boolean {
    const { game } = this.recorded;
    return !game.isOver && game.state.tick < this.job.lastTick;
  }

  /** Hands the ghosts' aim to a module. Call it before the first step. */
  aimGhostsBy(giver: TargetGiver): void {
    this.recorded.giver = (shown, ghost) => {
      const target = giver(shown, ghost);
      this.targets?.push(target);
      return target;
    };
  }

  step(direction: Direction | undefined): void {
    this.targets = [];
    this.recorded.step(direction, this.job.lastTick);
    if (this.job.isRecorded) this.journal.addMove([direction ?? null, this.targets]);
    this.targets = undefined;
    this.score = this.recorded.game.state.score;
  }

  /** Notes that a side's module is about to run, in case it never returns. */
  noteCall(side: Side): void {
    const tick = Math.max(0, this.recorded.game.state.tick);
    this.journal.writeStanding({ side, tick, score: this.score });
  }

  noteEnd(): void {
    const { tick, score, phase } = this.recorded.game.state;
    const end = phase === 'won' || phase === 'lost' ? phase : 'cut off';
    this.journal.writeStanding({ tick, score, end });
  }
}
