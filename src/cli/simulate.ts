import { botInputs } from '../bot/bot';
import type { TimedInput } from '../engine/events';
import { Game } from '../engine/game';
import { MAX_SEED } from '../engine/random';
import { timed } from '../engine/recording';
import { reportOf } from '../engine/report';
import type { RuleSet } from '../engine/rule-set';
import { lastStartLevel, setupFor } from '../formats/setup';
import { findRevision } from '../rules/revisions';
import { checkOutPath, printLines, writeReplay } from './io';
import { type ReadFlags, readPackToPlay } from './level-file';
import { parseKeys, parseRules, parseTicks, wholeNumber, wrongUsage } from './options';

interface Flags extends ReadFlags {
  rules?: string;
  revision?: string;
  level?: string;
  seed?: string;
  ticks?: string;
  keys?: string;
  bot?: boolean;
  trace?: boolean;
  record?: string;
}

export async function simulate(file: string | undefined, flags: Flags): Promise<void> {
  const seed = wholeNumber('--seed', flags.seed, 0, MAX_SEED);
  const ticks = parseTicks(flags.ticks, flags.record !== undefined);
  if (flags.bot && flags.keys !== undefined) throw wrongUsage('Give --keys or --bot, not both.');
  checkOutPath('--record', flags.record, file);
  const presses = parseKeys(flags.keys ?? '');
  const rules = parseRules(flags.rules);

  const pack = file === undefined ? undefined : await readPackToPlay(file, flags);
  const asked = { rules, seed, pack };
  asked.rules = revisionOf(setupFor(asked).rules, flags.revision);
  const startLevel = wholeNumber('--level', flags.level, 1, lastStartLevel(setupFor(asked)));
  const setup = setupFor({ ...asked, startLevel });

  const game = new Game(setup).skipOpening();
  const inputs: TimedInput[] = [];
  /** Runs one tick, or returns false when there is none left to run. */
  const step = (): boolean => {
    const tick = game.state.tick + 1;
    if (tick >= ticks || game.isOver) return false;
    const pressed = flags.bot ? botInputs(game) : (presses[tick] ?? []);
    if (flags.record !== undefined) inputs.push(...timed(game, pressed));
    game.tick(pressed);
    return true;
  };
  await printLines(reports(game, step, flags.trace ?? false));
  if (flags.record === undefined) return;
  // If the reader of the trace has left early, the game is finished here, so that the replay is
  // whole.
  while (step());
  await writeReplay(flags.record, { setup, inputs, lastTick: game.state.tick, assisted: false });
}

function revisionOf(latest: RuleSet, text: string | undefined): RuleSet {
  const revision = wholeNumber('--revision', text, 1, latest.revision) ?? latest.revision;
  const rules = findRevision(latest.id, revision);
  if (!rules) throw wrongUsage(`This Gridchomp lacks revision ${revision} of ${latest.id}.`);
  return rules;
}

function* reports(game: Game, step: () => boolean, trace: boolean): Generator<string> {
  while (step()) if (trace) yield JSON.stringify(reportOf(game));
  if (!trace) yield JSON.stringify(reportOf(game));
}
