/** @jest-environment jsdom */
import { dailyGame } from '../../picking/choice';
import { saveDailyTry } from '../../storage/daily';
import { describeCaveats, describeWinner, isOnRecord } from './answer';
import type { Challenge } from './challenge';

const answer = (initials: string, score: number, assisted = false) =>
  ({ initials, score, recording: { assisted } }) as Challenge;
const first = (initials: string, assisted = false) => ({ initials, score: 100, assisted });

test.each([
  ['BO', 130, 'ANN', 'BO wins by 30.', 'The link claims that BO wins by 30.'],
  ['BO', 60, 'ANN', 'ANN wins by 40.', 'The link claims that ANN wins by 40.'],
  ['BO', 100, 'ANN', 'A dead heat.', 'The link claims a dead heat.'],
  ['', 130, 'ANN', 'The answer wins by 30.', 'The link claims that the answer wins by 30.'],
  ['AL', 60, 'AL', 'The challenge wins by 40.', 'The link claims that the challenge wins by 40.'],
])('"%s" answers with %i to the 100 of "%s"', (initials, score, challenger, ...verdicts) => {
  const said = [true, false].map((isChecked) =>
    describeWinner(answer(initials, score), first(challenger), isChecked),
  );
  expect(said).toEqual(verdicts);
});

test('help on either side is told, and so is a score that cannot be checked', () => {
  expect(describeCaveats(answer('BO', 130), first('ANN'), true)).toBe('');
  expect(describeCaveats(answer('BO', 130, true), first('ANN', true), false)).toMatch(
    /answer was played at a lowered Speed.*says that the challenge was played with help.*no record of the 100/,
  );
});

test("an answer to a day's shared run is confirmed, whichever initials it was shared under", () => {
  const day = '2026-01-05';
  const onDay = (date: string) => ({ recording: { setup: dailyGame(date) } }) as Challenge;
  const facts = { at: Date.parse(day), score: 100, cleared: true };
  const run = { ...facts, medals: [], ticks: 9, lastTick: 9, slowed: false, link: '' };
  saveDailyTry(day, { ...facts, run });
  expect(isOnRecord(onDay(day), first('ANN'))).toBe(true);
  expect(isOnRecord(onDay(day), { ...first('ANN'), score: 110 })).toBe(false);
  expect(isOnRecord(onDay('2026-01-06'), first('ANN'))).toBe(false);
});
