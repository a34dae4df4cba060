import { existsSync, readFileSync } from 'node:fs';
import { difference, map } from 'lodash-es';
import { readOwnGame } from '../../formats/own-text';
import { LEGEND } from '../../formats/schema/legend';
import { GOALS } from '../../maze/goals';
import { EFFECTS } from '../../maze/own-tiles';
import { GUIDE, PICTURES, playExample, readExamples } from './examples';
import { WALKTHROUGHS } from './walkthroughs';

const examples = readExamples();

test('each JSON block of the guide is an example, with a picture and a walkthrough', () => {
  const names = map(examples, 'name');
  expect(readFileSync(GUIDE, 'utf8').match(/```json/g)).toHaveLength(names.length);
  expect(names).toEqual(Object.keys(WALKTHROUGHS));
  expect(names.filter((name) => !existsSync(`${PICTURES}/${name}.png`))).toEqual([]);
});

test('each field, effect, goal and way of a ghost is in an example', () => {
  const ghostWays = ['asleep', 'sight', 'bites', 'patroller', 'follower'];
  const wanted = [...Object.keys(LEGEND.fields), ...EFFECTS, ...GOALS, ...ghostWays, 'light'];
  const words = examples.flatMap(({ text }) => text.match(/\w+/g));
  expect(difference(wanted, words)).toEqual([]);
});

test.each(examples)('$name reads cleanly, does what it shows, and can be won', ({ name, text }) => {
  const { pack, problems } = readOwnGame(text);
  expect(problems).toEqual([]);
  const { game, actedAt } = playExample(name, pack!);
  expect(actedAt).toBeDefined();
  expect([game.isGoalReached, game.state.livesLost]).toEqual([true, 0]);
});
