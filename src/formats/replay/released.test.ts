// `npm run test:released` runs this file, on the real src/levels/.
// If it fails, see "Tuning a rule" in docs/replays.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { releasedMazes, REVISIONS } from '../../rules/revisions';
import { Playback } from './playback';
import { readReplay } from './read-replay';
import { differences } from './replay';

const FOLDER = join(__dirname, 'fixtures/released');
const frozen = readdirSync(FOLDER).sort();

test('every revision has a frozen game, and every frozen game still has its revision', () => {
  expect(frozen).toEqual(REVISIONS.map(({ id, revision }) => `${id}-${revision}.txt`).sort());
});

test.each(REVISIONS)('revision $revision of $id has frozen mazes', (rules) => {
  expect(releasedMazes(rules)?.levels.length).toBeGreaterThan(0);
});

test.each(frozen)('%s ends as it did when it was recorded', async (name) => {
  const replay = await readReplay(readFileSync(join(FOLDER, name)));
  expect(`${replay.setup.rules.id}-${replay.setup.rules.revision}.txt`).toBe(name);
  expect(differences(replay, new Playback(replay).run())).toEqual([]);
});
