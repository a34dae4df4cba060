import { type Progress, type Proof, prove } from '../../../bot/prove';
import type { Level } from '../../../engine/level';
import type { RuleSet } from '../../../engine/rule-set';
import { type Setup, repeated } from '../../../engine/setup';
import { mazeKey } from '../../../formats/content-key';
import { rulesFor } from '../../../rules/rule-sets';
import { cached } from '../draft/cached';
import { type DraftLevel, playedLevel, readVersion } from '../draft/draft-level';
import { type DraftPack, gameOf } from '../draft/draft-pack';
import { clearAmong, type OwnClear, ownClears } from '../../storage/own-clears';

/** A level plays faster later in a pack, so a proof holds for one place in it, and one number of lives. */
interface Finding {
  readonly proof: Proof;
  readonly index: number;
  readonly lives: number;
}

/** Bounds the memory. It is room for every maze of the largest pack, and for many versions to undo to. */
const MOST_MAZES = 200;

/** Names all that decides how a level plays. Its name, its colours and its par are no part of that. */
export function playKey(level: Level, rules: RuleSet): string {
  const pack = repeated({ ...level, parSeconds: undefined });
  return `${mazeKey({ rules, pack }, 1)}:${rules.revision}`;
}

export const keyOf = cached((version: DraftLevel): string =>
  playKey(playedLevel(version), rulesFor(version.level)),
);

/** What the bot and the designer have found out about levels, each for as long as it plays the same. */
export class Proofs {
  /** By `playKey`, with the latest finding last. */
  private readonly findings = new Map<string, Finding[]>();
  private clears = ownClears.get();

  /** Takes in the clears of playtests. They aren't read from storage for each card of each drawing. */
  refresh(): void {
    this.clears = ownClears.get();
  }

  /** `holds` is false once the level has been moved, or the pack's lives changed. */
  of(contents: DraftPack, index: number): { proof: Proof; holds: boolean } | undefined {
    const all = this.findings.get(keyOf(contents.levels[index])) ?? [];
    const here = all.find((found) => found.index === index && found.lives === livesOf(contents));
    const found = here ?? all.at(-1);
    return found && { proof: found.proof, holds: found === here };
  }

  /** The designer's own clear of a level, as it is now and where it is now. */
  ownClear(contents: DraftPack, index: number): OwnClear | undefined {
    return clearAmong(this.clears, keyOf(contents.levels[index]), index + 1, livesOf(contents));
  }

  /** Proves the levels at some indexes, apart from those with errors or a proof that holds. */
  *prove(
    contents: DraftPack,
    indexes: readonly number[],
  ): Generator<Progress & { index: number }, void> {
    for (const [count, index] of indexes.entries()) {
      const version = contents.levels[index];
      yield { index, done: count / indexes.length };
      if (this.of(contents, index)?.holds || !readVersion(version).level) continue;
      const search = prove(setupOf(contents, index));
      let step = search.next();
      for (; !step.done; step = search.next()) {
        yield { index, done: (count + step.value.done) / indexes.length };
      }
      this.keep(keyOf(version), { proof: step.value, index, lives: livesOf(contents) });
    }
  }

  private keep(key: string, finding: Finding): void {
    const { findings } = this;
    const earlier = findings.get(key) ?? [];
    findings.delete(key);
    findings.set(key, [...earlier, finding]);
    if (findings.size > MOST_MAZES) findings.delete([...findings.keys()][0]);
  }
}

function livesOf({ pack, levels }: DraftPack): number {
  return pack?.lives ?? rulesFor(levels[0].level).lives;
}

/** Copies of the level replace the pack's earlier levels, which the run never reaches and which may have errors. */
export function setupOf(contents: DraftPack, index: number): Setup {
  const { level } = contents.levels[index];
  const setup = { rules: rulesFor(level), startLevel: index + 1, seed: 1 };
  if (!contents.pack) return { ...setup, pack: repeated(level) };
  const game = gameOf(contents);
  return { ...setup, pack: { ...game, levels: Array(index + 1).fill(game.levels[index]) } };
}
