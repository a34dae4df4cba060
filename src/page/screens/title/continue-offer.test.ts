/** @jest-environment jsdom */
import '../../../dev/testing/text-coders';
import { noop } from 'lodash-es';
import { Game } from '../../../engine/game';
import type { Setup } from '../../../engine/setup';
import { packOfOne } from '../../../formats/pack-of-one';
import { choiceOf, setupFor } from '../../picking/choice';
import { Selection } from '../../picking/selection';
import type { Scenes } from '../../scenes';
import { latestSavedFirst, type Opening, saveGame } from '../../storage/saved-games';
import type { Display } from '../../ui/scene';
import type { Challenge } from '../challenge/challenge';
import { holdGame } from '../play/game-locks';
import { openingOf, progressOf } from '../play/saved-game';
import { unfinishedAgainst } from './continue-offer';
import { TitleScene } from './title-scene';

const LINKED = packOfOne({ map: ['######', '#P..G#', '######'] });

beforeEach(() => localStorage.clear());

/** Saves a game as this tab's own. */
function save(id: string, setup: Setup, rival?: Opening['rival']): void {
  const game = new Game(setup);
  holdGame(id);
  saveGame({
    id,
    savedAt: 0,
    opening: { ...openingOf(game, { choice: setup, exitLabel: '' })!, rival },
    ...progressOf(game, { setup, inputs: [], lastTick: 0, assisted: false }),
    earned: { at: 0, rankedScore: 0, medals: [], scoreAtStart: [] },
  });
}

/** The title screen while a link is being read, with a save of the game that was on show before. */
function titleReadingLink() {
  const reading = Promise.resolve(LINKED);
  const selection = new Selection({ read: () => reading, onPick: noop });
  selection.follow(new URL('https://example.com/#map=1'));
  save('before', setupFor(selection.choice));
  selection.refresh();
  const scenes = { playSelection: jest.fn(), continueGame: jest.fn() };
  const title = new TitleScene({} as Display, selection, scenes as unknown as Scenes);
  return { title, scenes, reading };
}

test("starting a link's game while it is being read leaves another game's save alone", async () => {
  const { title, scenes, reading } = titleReadingLink();
  title.startOver();
  await reading;
  expect(scenes.playSelection).toHaveBeenCalledTimes(1);
  expect(latestSavedFirst()).toMatchObject([{ id: 'before' }]);
});

test("Enter waits for a link to be read, and continues that link's game", async () => {
  const { title, scenes, reading } = titleReadingLink();
  save('linked', setupFor(choiceOf(LINKED)));
  title.command('start');
  await reading;
  expect(scenes.continueGame.mock.calls).toMatchObject([[{ id: 'linked' }]]);
  expect(scenes.playSelection).not.toHaveBeenCalled();
});

test('another challenge with the same initials and score is not taken for the unfinished one', () => {
  const setup = { ...choiceOf(LINKED), seed: 1 };
  const rival = { initials: 'ANN', score: 20 };
  save('race', setup, { ...rival, link: '' });
  const pack = packOfOne({ map: ['######', '#G..P#', '######'] });
  const found = [setup, { ...setup, seed: 2 }, { ...setup, pack }].map(
    (theirs) => unfinishedAgainst({ ...rival, recording: { setup: theirs } } as Challenge)?.id,
  );
  expect(found).toEqual(['race', undefined, undefined]);
});
