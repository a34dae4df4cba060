import { compact, pick, round, upperFirst } from 'lodash-es';
import type { Review } from '../bot/best-run';
import { describeLeft, describeLostLife, ONLY_BY_LOSING_LIVES } from '../bot/findings';
import { type Progress, type Proof, proveNow } from '../bot/prove';
import type { Recording } from '../engine/recording';
import { levelOf, type Setup } from '../engine/setup';
import { mazeOf } from '../engine/stage';
import { TICKS_PER_SECOND } from '../engine/units';
import { levelLabel } from '../formats/pack';
import { setupFor } from '../formats/setup';
import type { Point } from '../maze/point';
import { BAD_INPUT, Failure } from './failure';
import { checkOutPath, printError, printLines, writeReplay } from './io';
import { type ReadFlags, readPackToPlay } from './level-file';
import { parseRules, wrongUsage } from './options';

interface Flags extends ReadFlags {
  rules?: string;
  record?: string;
  recordBest?: string;
  json?: boolean;
}

/** Progress is printed this often, so a quick proof prints none. */
const PROGRESS_EVERY_MS = 2000;
const GAVE_UP = 'It gave up at the bound on its work: the maze is too large for so many ghosts.';
/** At most this many lost lives are listed. The map marks them all. */
const MOST_LISTED = 9;
const [LEFT_MARK, LOST_LIFE_MARK] = ['^', '!'];

export async function prove(file: string, flags: Flags): Promise<void> {
  checkOutPath('--record', flags.record, file);
  checkOutPath('--record-best', flags.recordBest, file);
  const setup = setupFor({
    rules: parseRules(flags.rules),
    pack: await readPackToPlay(file, flags),
  });
  const isLone = Boolean(setup.pack.repeats);
  if (!isLone && (flags.record ?? flags.recordBest) !== undefined) {
    const option = flags.record === undefined ? '--record-best' : '--record';
    throw wrongUsage(
      `${option} writes a lone level's proof. For a pack, use simulate --bot --record.`,
    );
  }

  // Each level of a pack is proved on its own, with the rule set's numbers for its place.
  const results: { label: string; proof: Proof }[] = [];
  for (const [index, level] of setup.pack.levels.entries()) {
    const label = isLone ? 'the level' : levelLabel(level, index);
    const proof = proveNow({ ...setup, startLevel: index + 1 }, progressPrinter(label));
    results.push({ label, proof });
    if (flags.record !== undefined && proof.recording) {
      await writeReplay(flags.record, proof.recording);
    }
    if (flags.recordBest !== undefined) await writeReplay(flags.recordBest, proof.best.recording);
    if (flags.json) continue;
    const lines = describeProof(proof);
    await printLines(isLone ? lines : [upperFirst(label), ...lines.map((line) => `  ${line}`)]);
  }

  const failures = results.filter(({ proof }) => !proof.recording);
  if (flags.json) {
    const levels = results.map(({ proof }) => reportOf(proof));
    await printLines([
      JSON.stringify({ ok: failures.length === 0, rules: setup.rules.id, levels }),
    ]);
  }
  if (failures.length === 0) return;
  const gaveUp = failures.some(({ proof }) => proof.gaveUp);
  throw noWay(failures.map(({ label }) => label).join(' or '), setup, gaveUp);
}

function describeProof({ recording, livesLost, gaveUp, difficulty, best }: Proof): string[] {
  const lessons = [
    ...markedMap(best),
    ...best.lostLives.slice(0, MOST_LISTED).map(describeLostLife),
  ];
  if (!recording) {
    return compact(['No way found.', gaveUp && GAVE_UP, describeLeft(best), ...lessons]);
  }
  const { rules } = recording.setup;
  return [
    `${rules.scoreAttack ? 'Survived' : 'Cleared'} under the ${rules.id} rules in ${secondsOf(recording).toFixed(1)} s of play. Lives lost: ${livesLost}.`,
    `Difficulty: ${difficulty.word}. Lives that a bot with human reactions loses: ${difficulty.livesPerClear}.`,
    ...(livesLost > 0 ? [ONLY_BY_LOSING_LIVES, ...lessons] : []),
  ];
}

/** The map with a line of marks under each row that has any, and then a key to them. */
function markedMap({ recording: { setup }, left, lostLives }: Review): string[] {
  if (left.length + lostLives.length === 0) return [];
  const { rows } = mazeOf(levelOf(setup, setup.startLevel));
  const marks = rows.map((row) => [...row].fill(' '));
  for (const { x, y } of left) marks[y][x] = LEFT_MARK;
  for (const { x, y } of lostLives) marks[y][x] = LOST_LIFE_MARK;
  return compact([
    ...rows.flatMap((row, y) => [row, marks[y].join('').trimEnd()]),
    left.length > 0 && `${LEFT_MARK} marks what was left, in the row above it.`,
    lostLives.length > 0 && `${LOST_LIFE_MARK} marks where a life was lost, in the row above it.`,
  ]);
}

/** What `--json` says of one level. Rows and columns count from 1, as in `gridchomp check`. */
function reportOf({ recording, gaveUp, difficulty, best }: Proof): object {
  const { setup } = best.recording;
  const place = ({ x, y }: Point): object => ({ row: y + 1, column: x + 1 });
  return {
    level: setup.startLevel,
    name: levelOf(setup, setup.startLevel).name,
    cleared: recording !== null,
    gaveUp,
    difficulty,
    seconds: round(secondsOf(best.recording), 1),
    goalsLeft: Object.fromEntries(best.goals.map(({ goal, left }) => [goal, left])),
    left: best.left.map((thing) => ({ what: thing.what, ...place(thing) })),
    lostLives: best.lostLives.map((life) => ({
      ...pick(life, 'cause', 'by', 'tick'),
      ...place(life),
    })),
  };
}

function secondsOf({ lastTick }: Recording): number {
  return (lastTick + 1) / TICKS_PER_SECOND;
}

function noWay(what: string, { rules }: Setup, gaveUp: boolean): Failure {
  return new Failure(
    BAD_INPUT,
    `The bot found no way to ${rules.scoreAttack ? 'survive' : 'clear'} ${what} under the ${rules.id} rules.${gaveUp ? ` ${GAVE_UP}` : ''}`,
  );
}

function progressPrinter(what: string): (progress: Progress) => void {
  let lastPrinted = performance.now();
  return ({ done }) => {
    if (performance.now() - lastPrinted < PROGRESS_EVERY_MS) return;
    lastPrinted = performance.now();
    printError(`Proving ${what}: ${Math.floor(done * 100)}% of the budget is spent.`);
  };
}
