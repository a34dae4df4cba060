import { medalsWon } from '../../engine/medals';
import { gameKey, mazeCount, mazeKey } from '../../formats/content-key';
import type { LiveGame } from '../../play/live-game';
import { whyNotCounted } from '../../rules/counted';
import { dateAt, saveDailyResult } from '../../storage/daily';
import { awardMedals } from '../../storage/medals';
import { bestScore, lastInitials, saveScore, type ScoreEntry } from '../../storage/scores';
import type { PlayMode } from './mode';

/** Stores what one game achieves as it goes, so that leaving it at any point loses nothing. */
export class ScoreKeeper {
  /** Tells this game's entries from those of others. */
  readonly at = Date.now();
  readonly key: string;
  readonly bestBefore: number;
  /** The score with which each level began. */
  private readonly scoreAtStart: number[] = [];

  constructor(
    private readonly live: LiveGame,
    private readonly mode: PlayMode,
  ) {
    this.key = gameKey(live.game.setup);
    this.bestBefore = bestScore(this.key);
    this.scoreAtStart[live.game.state.level] = 0;
  }

  /** Whether the whole game's score is kept. A game that starts late counts only for its mazes. */
  get isRanked(): boolean {
    return !this.mode.keepsNothing && !whyNotCounted(this.live.recording);
  }

  /** Call it whenever play stops, and as each level begins. */
  save(): void {
    const { game, assisted } = this.live;
    const { score, level, phase } = game.state;
    const { day } = this.mode.choice;
    this.scoreAtStart[level] ??= score;
    if (assisted || this.mode.keepsNothing) return;
    const entry = { initials: lastInitials(), score, level, at: this.at };
    if (level <= mazeCount(game.setup)) this.saveMaze(entry);
    if (this.isRanked) saveScore(this.key, entry);
    // A challenge can be played again on a later day, which must not mend a streak.
    if (day === dateAt(this.at)) {
      saveDailyResult(day, { score, cleared: phase === 'cleared' || phase === 'won' });
    }
  }

  /** A game of one maze has its top ten already. */
  private saveMaze(entry: ScoreEntry): void {
    const { game } = this.live;
    const key = mazeKey(game.setup, entry.level);
    awardMedals(key, medalsWon(game));
    if (mazeCount(game.setup) === 1) return;
    saveScore(key, { ...entry, score: entry.score - this.scoreAtStart[entry.level] });
  }
}
