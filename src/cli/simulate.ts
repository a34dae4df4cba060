import { botInputs } from '../bot/bot';
import type { TimedInput } from '../engine/events';
import { Game } from '../engine/game';
import { MAX_SEED } from '../engine/random';
import { timed } from '../engine/recording';
import { reportOf } from '../engine/report';
import { toTicks } from '../engine/units';
import { MAX_TICKS } from '../formats/replay/faults';
import { MAX_ENDLESS_LEVEL } from '../formats/setup';
import { RULES_HELP, ruleSetNamed } from './chosen-rules';
import { parseKeys } from './keys';
import { playableLevel, READ_HELP, READ_OPTIONS } from './level-file';
import { parseOptions, wholeNumber, wrongUsage } from './options';
import { printLines } from './output';
import { checkRecordPath, record } from './record';

const ONE_HOUR = toTicks(60 * 60);

export const HELP = `Usage: gridchomp simulate [FILE] [OPTIONS]

Plays without a browser, 60 ticks to the second, and prints the last state as one JSON line.
FILE is played as every level; - is standard input. Without it, the rule set's levels are.

  --rules ID    ${RULES_HELP}
  --level N     The level number to start at (default: 1)
  --seed N      The seed of all that is random (default: 1)
  --ticks N     Stop after ticks 0 to N-1 if the game isn't over (default: ${ONE_HOUR}, an hour)
  --keys LIST   Presses as tick:direction, for example 0:left,90:up
  --bot         Let the bot play, in place of --keys
  --trace       Print a line after every tick
  --record OUT  Write the game as a replay, which "gridchomp verify" checks
${READ_HELP}`;

const OPTIONS = {
  rules: 'string',
  level: 'string',
  seed: 'string',
  ticks: 'string',
  keys: 'string',
  bot: 'boolean',
  trace: 'boolean',
  record: 'string',
  ...READ_OPTIONS,
} as const;

export async function run(args: string[]): Promise<void> {
  const { values, files } = parseOptions(args, OPTIONS, 1);
  const seed = wholeNumber('--seed', values.seed, 0, MAX_SEED) ?? 1;
  const mostTicks = values.record === undefined ? Number.MAX_SAFE_INTEGER : MAX_TICKS;
  const ticks = wholeNumber('--ticks', values.ticks, 0, mostTicks) ?? ONE_HOUR;
  if (values.bot && values.keys !== undefined) throw wrongUsage('Give --keys or --bot, not both.');
  checkRecordPath(values.record, files.at(0));
  const presses = parseKeys(values.keys ?? '');
  const chosen = values.rules === undefined ? undefined : ruleSetNamed(values.rules);

  const level = files.length > 0 ? await playableLevel(files[0], values) : undefined;
  const rules = chosen ?? ruleSetNamed(level?.rules);
  const lastLevel = rules.lastLevel ?? MAX_ENDLESS_LEVEL;
  const startLevel = wholeNumber('--level', values.level, 1, lastLevel) ?? 1;

  const setup = { rules, level, startLevel, seed };
  const game = new Game(setup).skipOpening();
  const inputs: TimedInput[] = [];
  /** Runs one tick, or returns false when there is none left to run. */
  const step = (): boolean => {
    const tick = game.state.tick + 1;
    if (tick >= ticks || game.isOver) return false;
    const pressed = values.bot ? botInputs(game) : (presses.get(tick) ?? []);
    if (values.record !== undefined) inputs.push(...timed(game, pressed));
    game.tick(pressed);
    return true;
  };
  await printLines(reports(game, step, values.trace ?? false));
  if (values.record === undefined) return;
  // The trace's reader may have left early, and the replay is of the whole game all the same.
  while (step());
  await record(values.record, { setup, inputs, lastTick: game.state.tick, assisted: false });
}

function* reports(game: Game, step: () => boolean, trace: boolean): Generator<string> {
  while (step()) if (trace) yield JSON.stringify(reportOf(game));
  if (!trace) yield JSON.stringify(reportOf(game));
}
