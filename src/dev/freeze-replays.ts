// Freezes what has no fixture yet: each revision's mazes and one game, the replay format, and the
// campaigns that belong to no rule set, for the tests and for links that name them.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { kebabCase } from 'lodash-es';
import { botInputs } from '../bot/bot';
import type { Input, TimedInput } from '../engine/events';
import { Game } from '../engine/game';
import type { Pack } from '../engine/pack';
import { type Recording, timed } from '../engine/recording';
import type { RuleSet } from '../engine/rule-set';
import { isOwnGame, ownPack, repeated } from '../engine/setup';
import { toTicks } from '../engine/units';
import { DOWN, LEFT, RIGHT } from '../maze/direction';
import { isEdited } from '../formats/replay/edited-mazes';
import { makeReplay } from '../formats/replay/make-replay';
import { CAMPAIGN_NAMES, campaignDigest, campaignName } from '../formats/replay/named-campaigns';
import { replayText } from '../formats/replay/replay-file';
import { replayHash, shortHashOf } from '../formats/replay/replay-link';
import { VERSION } from '../formats/replay/stored-replay';
import { FROZEN_MAZES, releasedMazes } from '../rules/revisions';
import { RULE_SETS, rulesFor } from '../rules/rule-sets';
import { versus } from '../rules/versus';
import { site } from '../site';

const FIXTURES = 'src/formats/replay/fixtures';
const MAZES = 'src/rules/fixtures/mazes.json';
const CAMPAIGNS = 'src/dev/testing/samples/fixtures';
const BOT_TICKS = toTicks(5 * 60);
const LAST_TICK = toTicks(10 * 60);

/** Uses every part of the format: a level, two seats, a hand-back, a tick below 0, a long wait. */
const SAMPLE: Recording = {
  setup: {
    rules: versus,
    pack: repeated({
      version: 1,
      name: 'Café loop',
      map: ['#########', '#..P...o#', '#.#####.#', '#....G..#', '#########'],
      ghosts: [{ id: 'red', speed: 0.5 }],
    }),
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

/**
 * Records a game in which the bot stops steering after a while, so that it has deaths too. It makes
 * every other second's turns a tick late, so that late turns are frozen with the rest.
 */
function botGame(rules: RuleSet, pack = ownPack(rules)): Recording {
  const game = new Game({ rules, pack, startLevel: 1, seed: 1 });
  const inputs: TimedInput[] = [];
  let late: Input[] = [];
  while (!game.isOver && game.state.tick < BOT_TICKS) {
    const isLate = game.state.tick % toTicks(2) < toTicks(1);
    const presses = [...late, ...(isLate ? [] : botInputs(game))];
    late = isLate ? botInputs(game) : [];
    inputs.push(...timed(game, presses));
    game.tick(presses);
  }
  return { setup: game.setup, inputs, lastTick: LAST_TICK, assisted: false };
}

async function freeze(path: string, record: () => string | Promise<string>): Promise<void> {
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${(await record()).trimEnd()}\n`, { flag: 'wx' });
  console.log(`Recorded ${path}`);
}

/** Keeps a copy of a campaign for good, and one link that names it. */
async function freezeCampaign(id: string, pack: Pack): Promise<void> {
  const name = `${kebabCase(id)}-${campaignDigest(pack)}`;
  const path = `${FIXTURES}/campaigns.json`;
  const copies = { ...JSON.parse(readFileSync(path, 'utf8')), [name]: { version: 1, ...pack } };
  writeJson(path, copies);
  writeJson(`${FIXTURES}/campaign-names.json`, Object.keys(copies));
  CAMPAIGN_NAMES.push(name);
  await freeze(`${FIXTURES}/campaign-links/${name}.txt`, () =>
    shortHashOf(makeReplay(botGame(rulesFor(pack), pack))),
  );
}

function writeJson(path: string, data: unknown): void {
  writeFileSync(path, `${JSON.stringify(data, null, 2)}\n`);
}

for (const rules of RULE_SETS) {
  const { id, revision, lastLevel, levels } = rules;
  if (releasedMazes(rules) && !isEdited(rules)) continue;
  (FROZEN_MAZES[id] ??= {})[revision] ??= { lastLevel, levels };
}
writeJson(MAZES, FROZEN_MAZES);

for (const [id, pack] of Object.entries(site.packs)) {
  if (!isOwnGame({ rules: rulesFor(pack), pack }) && !campaignName(pack)) {
    await freezeCampaign(id, pack);
  }
}

for (const id of ['twists', 'plughole']) {
  await freeze(`${CAMPAIGNS}/${id}.json`, () => JSON.stringify(site.packs[id], null, 2));
}
await freeze(`${FIXTURES}/replay-v${VERSION}.json`, () => replayText(SAMPLE));
await freeze(`${FIXTURES}/link-v${VERSION}.txt`, () => replayHash(SAMPLE));
for (const rules of RULE_SETS) {
  await freeze(`${FIXTURES}/released/${rules.id}-${rules.revision}.txt`, () =>
    replayHash(botGame(rules)),
  );
}
