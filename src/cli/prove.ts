import { upperFirst } from 'lodash-es';
import { type Proof, proveNow } from '../bot/prove';
import type { Setup } from '../engine/game';
import type { Pack } from '../engine/pack';
import type { Recording } from '../engine/recording';
import { TICKS_PER_SECOND } from '../engine/units';
import { levelLabel } from '../formats/pack';
import { setupFor } from '../formats/setup';
import { BAD_INPUT, Failure } from './failure';
import { checkRecordPath, printLines, writeReplay } from './io';
import { type ReadFlags, readPlayable } from './level-file';
import { parseRules, wrongUsage } from './options';

interface Flags extends ReadFlags {
  rules?: string;
  record?: string;
}

export async function prove(file: string, flags: Flags): Promise<void> {
  checkRecordPath(flags.record, file);
  const setup = setupFor({ rules: parseRules(flags.rules), ...(await readPlayable(file, flags)) });
  if (!setup.pack) return proveLevel(setup, flags.record);
  if (flags.record === undefined) return provePack(setup, setup.pack);
  throw wrongUsage(
    "--record writes a lone level's proof. For a pack, use simulate --bot --record.",
  );
}

async function proveLevel(setup: Setup, out?: string): Promise<void> {
  const proof = proveNow(setup);
  if (!proof.recording) throw noWay('the level', setup);
  if (out !== undefined) await writeReplay(out, proof.recording);
  await printLines(describeProof(proof, proof.recording));
}

/** Proves each level on its own, with the rule set's numbers for its place in the pack. */
async function provePack(setup: Setup, pack: Pack): Promise<void> {
  const unproved: string[] = [];
  for (const [index, level] of pack.levels.entries()) {
    const label = levelLabel(level, index);
    const proof = proveNow({ ...setup, startLevel: index + 1 });
    if (!proof.recording) unproved.push(label);
    const lines = proof.recording ? describeProof(proof, proof.recording) : ['No way found.'];
    await printLines([upperFirst(label), ...lines.map((line) => `  ${line}`)]);
  }
  if (unproved.length > 0) throw noWay(unproved.join(' or '), setup);
}

function describeProof({ livesLost, difficulty }: Proof, { setup, lastTick }: Recording): string[] {
  const seconds = ((lastTick + 1) / TICKS_PER_SECOND).toFixed(1);
  return [
    `Cleared under the ${setup.rules.id} rules in ${seconds} s of play. Lives lost: ${livesLost}.`,
    `Difficulty: ${difficulty.word}. Lives that a bot with human reactions loses: ${difficulty.livesPerClear}.`,
  ];
}

function noWay(what: string, { rules }: Setup): Failure {
  return new Failure(
    BAD_INPUT,
    `The bot found no way to clear ${what} under the ${rules.id} rules.`,
  );
}
