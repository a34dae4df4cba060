import { proveNow } from '../bot/prove';
import { TICKS_PER_SECOND } from '../engine/units';
import { RULES_HELP, ruleSetNamed } from './chosen-rules';
import { BAD_INPUT, Failure } from './failure';
import { playableLevel, READ_HELP, READ_OPTIONS } from './level-file';
import { parseOptions, wrongUsage } from './options';
import { printLines } from './output';
import { checkRecordPath, record } from './record';

export const HELP = `Usage: gridchomp prove FILE [OPTIONS]

Has the bot clear the level once, without losing a life if it can, and says how hard the level is.
Exits 1 if it found no way. - is standard input.

  --rules ID    ${RULES_HELP}
  --record OUT  Write the proof as a replay, which "gridchomp verify" checks
${READ_HELP}`;

export async function run(args: string[]): Promise<void> {
  const { values, files } = parseOptions(
    args,
    { rules: 'string', record: 'string', ...READ_OPTIONS },
    1,
  );
  if (files.length === 0) throw wrongUsage('Name the level to prove, or - for standard input.');
  checkRecordPath(values.record, files[0]);
  const chosen = values.rules === undefined ? undefined : ruleSetNamed(values.rules);
  const level = await playableLevel(files[0], values);
  const rules = chosen ?? ruleSetNamed(level.rules);

  const { recording, livesLost, difficulty } = proveNow({ rules, level, startLevel: 1, seed: 1 });
  if (!recording) {
    const message = `The bot found no way to clear the level under the ${rules.id} rules.`;
    throw new Failure(BAD_INPUT, message);
  }
  if (values.record !== undefined) await record(values.record, recording);
  const seconds = ((recording.lastTick + 1) / TICKS_PER_SECOND).toFixed(1);
  await printLines([
    `Cleared under the ${rules.id} rules in ${seconds} s of play. Lives lost: ${livesLost}.`,
    `Difficulty: ${difficulty.word}. Lives that a bot with human reactions loses: ${difficulty.livesPerClear}.`,
  ]);
}
