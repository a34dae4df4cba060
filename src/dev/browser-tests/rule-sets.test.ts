import { botInputs } from '../../bot/bot';
import { Game } from '../../engine/game';
import { timed } from '../../engine/recording';
import { ownPack } from '../../engine/setup';
import { toTicks } from '../../engine/units';
import { RULE_SETS } from '../../rules/rule-sets';
import { useFrozenSite } from './frozen-site';
import { appears } from './menus';
import { onShow, phaseOf, showOf } from './on-show';
import { playPresses } from './play-presses';

const open = useFrozenSite();

const SEED = 5;
const STEERED_TICKS = toTicks(5);

/** The bot steers for a while and then lets go, so that even an endless game soon ends. */
function shortGame(rules) {
  const game = new Game({ rules, pack: ownPack(rules), startLevel: 1, seed: SEED }).skipOpening();
  const presses = [];
  while (!game.isOver) {
    const inputs = game.state.tick < STEERED_TICKS ? botInputs(game) : [];
    presses.push(...timed(game, inputs));
    game.tick(inputs);
  }
  return { game, presses };
}

test.each(RULE_SETS)('$id plays from title to end screen, as it does in Node', async (rules) => {
  const { game, presses } = shortGame(rules);
  const { page } = await open(`?rules=${rules.id}&seed=${SEED}`);
  expect(await phaseOf(page)).toBe('title');
  await playPresses(page, presses, game.state.tick);
  await appears(page, '#end');
  expect(await onShow(page)).toEqual(showOf(game));
  expect(await page.innerText('#final-score')).toBe(`${game.state.score}`);
});
