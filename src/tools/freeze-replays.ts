// Records a fixture for each rule set's revision, and for the format's version, that has none yet.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { botInputs } from '../bot/bot';
import type { TimedInput } from '../engine/events';
import { Game } from '../engine/game';
import { type Recording, timed } from '../engine/recording';
import type { RuleSet } from '../engine/rule-set';
import { toTicks } from '../engine/units';
import { DOWN, LEFT, RIGHT } from '../maze/direction';
import { replayText } from '../formats/replay/replay-file';
import { replayHash } from '../formats/replay/replay-link';
import { VERSION } from '../formats/replay/stored-replay';
import { RULE_SETS } from '../rules/rule-sets';
import { versus } from '../rules/versus';

const FIXTURES = 'src/formats/replay/fixtures';
const BOT_TICKS = toTicks(5 * 60);
const LAST_TICK = toTicks(10 * 60);

/** Uses every part of the format: a level, two seats, a hand-back, a tick below 0, a long wait. */
const SAMPLE: Recording = {
  setup: {
    rules: versus,
    level: {
      version: 1,
      name: 'Café loop',
      map: ['#########', '#..P...o#', '#.#####.#', '#....G..#', '#########'],
      ghosts: [{ id: 'red', speed: 0.5 }],
    },
    startLevel: 1,
    seed: 4_000_000_000,
  },
  inputs: [
    { tick: -20, seat: 0, direction: RIGHT },
    { tick: 5, seat: 1, direction: RIGHT },
    { tick: 5, seat: 0, direction: DOWN },
    { tick: 40, seat: 1, direction: null },
    { tick: 150, seat: 0, direction: LEFT },
  ],
  lastTick: 200,
  assisted: true,
};

/** Records a game in which the bot stops steering after a while, so that it has deaths too. */
function botGame(rules: RuleSet): Recording {
  const game = new Game({ rules, startLevel: 1, seed: 1 });
  const inputs: TimedInput[] = [];
  while (!game.isOver && game.state.tick < BOT_TICKS) {
    const presses = botInputs(game);
    inputs.push(...timed(game, presses));
    game.tick(presses);
  }
  return { setup: game.setup, inputs, lastTick: LAST_TICK, assisted: false };
}

async function freeze(name: string, record: () => string | Promise<string>): Promise<void> {
  const path = join(FIXTURES, name);
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${(await record()).trimEnd()}\n`, { flag: 'wx' });
  console.log(`Recorded ${path}`);
}

await freeze(`replay-v${VERSION}.json`, () => replayText(SAMPLE));
await freeze(`link-v${VERSION}.txt`, () => replayHash(SAMPLE));
for (const rules of RULE_SETS) {
  await freeze(`released/${rules.id}-${rules.revision}.txt`, () => replayHash(botGame(rules)));
}
