import { existsSync, readFileSync } from 'node:fs';
import { difference, map } from 'lodash-es';
import { ART_NAMES, WALL_STYLES } from '../../engine/art';
import { readOwnGame } from '../../formats/own-text';
import { LEGEND } from '../../formats/schema/legend';
import { GOALS } from '../../maze/goals';
import { EFFECTS } from '../../maze/own-tiles';
import { type Guide, GUIDES, playExample, readExamples } from './examples';

const guides = Object.keys(GUIDES) as Guide[];

test.each(guides)(
  'each JSON block of %s.md is an example, with a picture and a walkthrough',
  (guide) => {
    const examples = readExamples(guide);
    const names = map(examples, 'name');
    expect(readFileSync(`docs/${guide}.md`, 'utf8').match(/```json/g)).toHaveLength(names.length);
    expect(names).toEqual(Object.keys(GUIDES[guide]));
    expect(map(examples, 'picture').filter((path) => !existsSync(path))).toEqual([]);
  },
);

test('each field, effect, goal and way of a ghost is in an example', () => {
  const ghostWays = ['asleep', 'sight', 'bites', 'patroller', 'follower'];
  const wanted = [...Object.keys(LEGEND.fields), ...EFFECTS, ...GOALS, ...ghostWays, 'light'];
  const words = readExamples('own-games').flatMap(({ text }) => text.match(/\w+/g));
  expect(difference(wanted, words)).toEqual([]);
});

test('the guide to looks names each picture and each style of wall', () => {
  const page = readFileSync('docs/look.md', 'utf8');
  // A row such as "`teleporter-1` to `-9`" stands for all of its kind.
  const general = ART_NAMES.filter((name) => !/-(\w|down|left|right)$/.test(name));
  expect([...general, ...WALL_STYLES].filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test.each(guides.flatMap(readExamples))(
  '$name reads cleanly, does what it shows, and can be won',
  ({ text, walkthrough }) => {
    const { pack, problems } = readOwnGame(text);
    expect(problems).toEqual([]);
    const { game, actedAt } = playExample(walkthrough, pack!);
    expect(actedAt).toBeDefined();
    expect([game.isGoalReached, game.state.livesLost]).toEqual([true, 0]);
  },
);
