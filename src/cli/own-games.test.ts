import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, times } from 'lodash-es';
import { useCommand } from '../dev/testing/command';

const { folder, gridchomp } = useCommand();
const PACK = readFileSync(join(__dirname, '../formats/fixtures/own-game-v1.json'), 'utf8');

test('a pack with its own tiles and ghosts plays the same from its link, and its replay verifies', () => {
  const keys = range(0, 900, 5).map((tick) => `${tick}:right`);
  const link = gridchomp('link -', PACK).stdout;
  const played = gridchomp(`simulate - --keys ${keys} --record game.json`, link).stdout;
  expect(JSON.parse(played)).toMatchObject({ phase: 'won', level: 3, lives: 5 });
  expect(gridchomp('verify game.json')).toMatchObject({ status: 0, stdout: played });
});

test('check names the level and the line of each mistake', () => {
  const wrong = PACK.replace('"deadly": "all", ', '').replace('"bites": 2', '"bits": 2');
  const { status, stdout } = gridchomp('check -', wrong);
  expect([status, stdout.match(/^error: .*/gm)]).toEqual([
    1,
    [
      'error: Line 41: There is no setting "cast.king.bits". Did you mean "bites"?',
      'error: Line 15: legend.x.pulse needs "deadly". Add "deadly": "all", or remove "pulse".',
    ],
  ]);
  expect(JSON.parse(gridchomp('check - --json', wrong).stdout).problems).toMatchObject([
    { code: 'bad-combination', line: 15 },
    { code: 'unknown-setting', level: 2, line: 41 },
  ]);
});

const PICTURED = readFileSync(join(__dirname, '../formats/fixtures/pictures-v1.json'), 'utf8');

test("a pack's look and story come whole through a link, a page and a replay, and the bot proves it", () => {
  const link = gridchomp('link -', PICTURED).stdout;
  const page = gridchomp('export - --out -', link).stdout;
  gridchomp('simulate - --ticks 5 --record look.json', page);
  expect(JSON.parse(readFileSync(join(folder, 'look.json'), 'utf8')).pack).toMatchObject(
    JSON.parse(PICTURED),
  );
  expect(gridchomp('prove -', page).status).toBe(0);
});

test('emoji that were saved in an old encoding are refused with the cause', () => {
  writeFileSync(join(folder, 'old.json'), PICTURED.replace(/[^\n -ÿ]/g, '?'), 'latin1');
  const { status, stdout } = gridchomp('check old.json');
  const errors = stdout.match(/^error: .*/gm);
  expect([status, errors]).toEqual([1, times(5, () => expect.stringContaining('save as UTF-8'))]);
});
