// `npm run test:released` runs this file, on the real src/levels/.
// If it fails, see "Tuning a rule" and "Named campaigns" in docs/replays.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { releasedMazes, REVISIONS } from '../../rules/revisions';
import frozenCampaigns from './fixtures/campaigns.json';
import { CAMPAIGN_NAMES, campaignName, campaignNamed } from './named-campaigns';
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

describe('links that name a campaign', () => {
  const folder = join(__dirname, 'fixtures/campaign-links');
  const names = readdirSync(folder).map((file) => file.replace('.txt', ''));

  test('each name that was released still has its copy, and each copy has a frozen link', () => {
    expect(CAMPAIGN_NAMES.toSorted()).toEqual(names.toSorted());
    expect(Object.keys(frozenCampaigns)).toEqual(CAMPAIGN_NAMES);
  });

  test.each(names)('the copy of %s is unchanged, and its link ends as it did', async (name) => {
    expect(campaignName(await campaignNamed(name))).toBe(name);
    const link = readFileSync(join(folder, `${name}.txt`));
    expect(String(link)).toMatch(/^#replay=2\./);
    const replay = await readReplay(link);
    expect(campaignName(replay.setup.pack)).toBe(name);
    expect(differences(replay, new Playback(replay).run())).toEqual([]);
  });
});
