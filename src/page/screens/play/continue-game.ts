import { groupBy } from 'lodash-es';
import type { Game } from '../../../engine/game';
import type { Recording } from '../../../engine/recording';
import { UnplayableLevel } from '../../../engine/stage';
import { BadReplay } from '../../../formats/replay/faults';
import { shareOf } from '../../../formats/replay/playback';
import type { Runner, Work } from '../../../formats/work';
import type { Scenes } from '../../scenes';
import { dropSavedGame, latestSavedFirst, type SavedGame } from '../../storage/saved-games';
import type { Display } from '../../ui/scene';
import { PlayScene } from './play-scene';
import { checkOf, modeOf, readSavedGame } from './saved-game';

const KEPT = 'The scores and medals that it had earned are kept.';
const DAMAGED = `That game can't be continued, because its save is damaged. ${KEPT}`;
const OTHER_RULES = `That game can't be continued, because the site's mazes or rules have changed. ${KEPT}`;
const NEWER = 'That game was saved by a newer version of the site. Reload the page to continue it.';
const ELSEWHERE = 'That game has carried on in another tab.';

/** Plays a saved game up to where it was left. Gives its scene, or the reason why it can't go on. */
export async function continuedScene(
  saved: SavedGame,
  run: Runner,
  display: Display,
  scenes: Scenes,
): Promise<PlayScene | string> {
  const giveUp = (reason: string): string => {
    dropSavedGame(saved.id);
    return reason;
  };
  try {
    const read = await readSavedGame(saved, run);
    const scene = new PlayScene(display, modeOf(read), scenes, read);
    const game = await run(catchingUp(scene, read.recording));
    const latest = latestSavedFirst().find(({ id }) => id === saved.id);
    if (latest?.lastTick !== saved.lastTick) return ELSEWHERE;
    return checkOf(game) === saved.check ? scene : giveUp(OTHER_RULES);
  } catch (error) {
    if (error instanceof UnplayableLevel) return giveUp(OTHER_RULES);
    if (!(error instanceof BadReplay)) throw error;
    if (error.fault === 'newer') return NEWER;
    return giveUp(error.fault === 'other-rules' ? OTHER_RULES : DAMAGED);
  }
}

/** Plays a saved game's presses again, with a step for each tick, and leaves it paused. */
function* catchingUp(scene: PlayScene, { inputs, lastTick, assisted }: Recording): Work<Game> {
  const { live } = scene;
  const { game } = live;
  const byTick = groupBy(inputs, 'tick');
  while (game.state.tick < lastTick && !game.isOver) {
    scene.skipTick(byTick[game.state.tick + 1] ?? []);
    yield shareOf(game.state.tick, lastTick);
  }
  live.assisted = assisted;
  live.isPaused = true;
  live.readLevel = game.state.level - (game.state.levelTicks > 0 ? 0 : 1);
  return game;
}
