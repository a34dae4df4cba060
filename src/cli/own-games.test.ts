import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'lodash-es';
import { useCommand } from '../dev/testing/command';

const { gridchomp } = useCommand();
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
