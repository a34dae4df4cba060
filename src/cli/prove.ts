import { upperFirst } from 'lodash-es';
import { type Progress, type Proof, proveNow } from '../bot/prove';
import type { Recording } from '../engine/recording';
import type { Setup } from '../engine/setup';
import { TICKS_PER_SECOND } from '../engine/units';
import { levelLabel } from '../formats/pack';
import { setupFor } from '../formats/setup';
import { BAD_INPUT, Failure } from './failure';
import { checkOutPath, printError, printLines, writeReplay } from './io';
import { type ReadFlags, readPackToPlay } from './level-file';
import { parseRules, wrongUsage } from './options';

interface Flags extends ReadFlags {
  rules?: string;
  record?: string;
}

/** Progress is printed this often, so a quick proof prints none. */
const PROGRESS_EVERY_MS = 2000;
const GAVE_UP = 'It gave up at the bound on its work: the maze is too large for so many ghosts.';

export async function prove(file: string, flags: Flags): Promise<void> {
  checkOutPath('--record', flags.record, file);
  const setup = setupFor({
    rules: parseRules(flags.rules),
    pack: await readPackToPlay(file, flags),
  });
  if (setup.pack.repeats) return proveLevel(setup, flags.record);
  if (flags.record === undefined) return provePack(setup);
  throw wrongUsage(
    "--record writes a lone level's proof. For a pack, use simulate --bot --record.",
  );
}

async function proveLevel(setup: Setup, out?: string): Promise<void> {
  const proof = proveNow(setup, progressPrinter('the level'));
  if (!proof.recording) throw noWay('the level', setup, proof.gaveUp);
  if (out !== undefined) await writeReplay(out, proof.recording);
  await printLines(describeProof(proof, proof.recording));
}

/** Proves each level on its own, with the rule set's numbers for its place in the pack. */
async function provePack(setup: Setup): Promise<void> {
  const unproved: string[] = [];
  let gaveUp = false;
  for (const [index, level] of setup.pack.levels.entries()) {
    const label = levelLabel(level, index);
    const proof = proveNow({ ...setup, startLevel: index + 1 }, progressPrinter(label));
    gaveUp ||= proof.gaveUp;
    if (!proof.recording) unproved.push(label);
    const failure = proof.gaveUp ? ['No way found.', GAVE_UP] : ['No way found.'];
    const lines = proof.recording ? describeProof(proof, proof.recording) : failure;
    await printLines([upperFirst(label), ...lines.map((line) => `  ${line}`)]);
  }
  if (unproved.length > 0) throw noWay(unproved.join(' or '), setup, gaveUp);
}

function describeProof({ livesLost, difficulty }: Proof, { setup, lastTick }: Recording): string[] {
  const seconds = ((lastTick + 1) / TICKS_PER_SECOND).toFixed(1);
  return [
    `${setup.rules.scoreAttack ? 'Survived' : 'Cleared'} under the ${setup.rules.id} rules in ${seconds} s of play. Lives lost: ${livesLost}.`,
    `Difficulty: ${difficulty.word}. Lives that a bot with human reactions loses: ${difficulty.livesPerClear}.`,
  ];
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
