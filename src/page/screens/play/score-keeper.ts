import { type Medal, medalsWon } from '../../../engine/medals';
import { gameKey, mazeCount, mazeKey } from '../../../formats/content-key';
import { BadReplay } from '../../../formats/replay/faults';
import { resultOf } from '../../../formats/replay/replay';
import { hashOf } from '../../../formats/replay/replay-link';
import type { LiveGame } from '../../../play/live-game';
import { bestReplays, saveBestReplay } from '../../storage/best-replays';
import { saveDailyTry } from '../../storage/daily';
import { awardMedals } from '../../storage/medals';
import { unlockNextMaze } from '../../storage/progress';
import type { Earned } from '../../storage/saved-games';
import { lastInitials, saveScore, type ScoreEntry, topTen } from '../../storage/scores';
import { dailyRun } from '../daily/daily-run';
import { type Kept, whatIsKept } from './kept';
import type { PlayMode } from './mode';

/** Stores what one game achieves as it goes, so that leaving it at any point loses nothing. */
export class ScoreKeeper {
  /** When the game began, which also tells its entries from those of other games. */
  readonly at: number;
  readonly key: string;
  /** The score that was last ranked. It stays as it was once the game has been slowed. */
  rankedScore: number;
  /** The medals that this game has been given, by level. */
  readonly medals: Map<number, Medal[]>;
  /** The score with which each level began. */
  private readonly scoreAtStart: Map<number, number>;
  /** When a daily was continued, if that was too late for it to count for its day. */
  private readonly lateAt?: number;

  /** A game that is continued brings what it had `earned`. */
  constructor(
    private readonly live: LiveGame,
    private readonly mode: PlayMode,
    earned?: Earned,
  ) {
    this.key = gameKey(live.game.setup);
    this.at = earned?.at ?? Date.now();
    this.lateAt = earned?.lateAt;
    this.rankedScore = earned?.rankedScore ?? 0;
    this.medals = new Map(earned?.medals);
    this.scoreAtStart = new Map(earned?.scoreAtStart ?? [[live.game.state.level, 0]]);
  }

  get earned(): Earned {
    const { at, lateAt, rankedScore, medals, scoreAtStart } = this;
    return { at, lateAt, rankedScore, medals: [...medals], scoreAtStart: [...scoreAtStart] };
  }

  get kept(): Kept {
    return whatIsKept(this.mode, this.live.recording, this.lateAt ?? this.at);
  }

  /** Call it whenever play stops, and as each level begins. The page may close straight after. */
  save(): void {
    const { live, kept, key, at } = this;
    const { setup, state } = live.game;
    const { score, level, phase } = state;
    const cleared = phase === 'cleared' || phase === 'won';
    const entry = { initials: lastInitials(), score, level, at };
    if (!this.scoreAtStart.has(level)) this.scoreAtStart.set(level, score);
    if (kept.mazes && level <= mazeCount(setup)) this.saveMaze(entry);
    else if (kept.unlocks && cleared && level < mazeCount(setup)) {
      unlockNextMaze(mazeKey(setup, level), level);
    }
    // A game that is left before play has begun isn't a try.
    if (kept.daily && state.tick >= 0) {
      const run = dailyRun(live, at);
      saveDailyTry(kept.daily, {
        at,
        score: kept.score ? score : 0,
        cleared,
        run,
        isLate: !kept.day,
      });
    }
    if (!kept.score) return;
    this.rankedScore = score;
    raiseScore(key, entry);
    this.saveReplay();
  }

  /**
   * Stores the game so far, if it heads its top ten. It doesn't play the game again, since the page
   * may be closing.
   */
  private saveReplay(): void {
    const { key, at } = this;
    const { game, recording } = this.live;
    const { score } = game.state;
    const best = topTen(key).at(0);
    const kept = bestReplays.get()[key];
    if (best?.at !== at || best.score !== score) return;
    if (kept?.at === at && kept.score === score && !game.isOver) return;
    try {
      saveBestReplay(key, { at, score, link: hashOf({ ...recording, result: resultOf(game) }) });
    } catch (error) {
      // A game that has grown too long for a replay keeps its score alone.
      if (!(error instanceof BadReplay)) throw error;
    }
  }

  /** Saves the maze's medals and score. In a game of one maze, the game's top ten is also the maze's. */
  private saveMaze(entry: ScoreEntry): void {
    const { game } = this.live;
    const key = mazeKey(game.setup, entry.level);
    const won = medalsWon(game);
    awardMedals(key, won);
    if (won.length > 0) this.medals.set(entry.level, won);
    if (mazeCount(game.setup) === 1) return;
    raiseScore(key, { ...entry, score: entry.score - (this.scoreAtStart.get(entry.level) ?? 0) });
  }
}

/** A game that is continued from an earlier save than its score's must not lower its own entry. */
function raiseScore(key: string, entry: ScoreEntry): void {
  const isLower = topTen(key).some(({ at, score }) => at === entry.at && score > entry.score);
  if (!isLower) saveScore(key, entry);
}
