import { type Progress, type Proof, prove } from '../../../bot/prove';
import { type Setup, repeated } from '../../../engine/setup';
import { rulesFor } from '../../../rules/rule-sets';
import { type DraftPack, gameOf } from '../draft/draft-pack';
import { type DrawnLevel, readVersion } from '../draft/draft-level';

/** A level plays faster later in a pack, so a proof holds for one place in it, and one number of lives. */
interface Finding {
  readonly proof: Proof;
  readonly index: number;
  readonly lives?: number;
}

/** What the bot has found out about levels, each for as long as the level is unchanged. */
export class Proofs {
  private readonly findings = new WeakMap<DrawnLevel, Finding>();

  /** `holds` is false once the level has been moved, or the pack's lives changed. */
  of({ pack, levels }: DraftPack, index: number): { proof: Proof; holds: boolean } | undefined {
    const found = this.findings.get(levels[index].level);
    return (
      found && { proof: found.proof, holds: found.index === index && found.lives === pack?.lives }
    );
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
      this.findings.set(version.level, { proof: step.value, index, lives: contents.pack?.lives });
    }
  }
}

/** Copies of the level replace the pack's earlier levels, which the run never reaches and which may have errors. */
function setupOf(contents: DraftPack, index: number): Setup {
  const { level } = contents.levels[index];
  const setup = { rules: rulesFor(level), startLevel: index + 1, seed: 1 };
  if (!contents.pack) return { ...setup, pack: repeated(level) };
  const game = gameOf(contents);
  return { ...setup, pack: { ...game, levels: Array(index + 1).fill(game.levels[index]) } };
}
