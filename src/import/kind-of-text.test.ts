import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameHash } from '../formats/game-link';
import { gameJson, gameSource } from '../formats/game-export';
import { gamePage } from '../formats/page-export';
import { kindOfText } from './kind-of-text';

const fixture = (name: string) =>
  readFileSync(join(__dirname, '../formats/replay/fixtures', name), 'utf8');
const map = ['#######', '#P..oG#', '#######'];
const LINK = gameHash({ map });
const REPLAY = fixture('replay-v1.json');

test.each([
  ['link', LINK],
  ['link', `\n https://example.org/?a=1,2${LINK} Try it!`],
  ['link', `file:///games/index.html${LINK}`],
  ['replay', REPLAY],
  ['replay', JSON.stringify({ ...JSON.parse(REPLAY), inputs: [] })],
  ['replay', `Look: <https://example.org/${fixture('link-v1.txt')}>`],
  ['ours', map.join('\n')],
  ['ours', JSON.stringify({ message: LINK, version: 1, map })],
  ['ours', gameSource({ message: 'Beat #replay=1', map })],
  ['ours', gameJson({ map }).replace(',', '')],
  ['foreign', JSON.stringify({ from: 'https://example.org/#map=5/1/2', grid: map })],
  ['foreign', '1,1,1\n1,0,1\n1,1,1'],
  ['foreign', ''],
])('a text of the kind %s is known (%#)', (kind, text) => {
  expect(kindOfText(text)).toEqual({ kind, text });
});

test('an exported page is the game inside it', () => {
  const level = { name: '<Hall>', map };
  const { kind, text } = kindOfText(gamePage(level, ''));
  expect([kind, JSON.parse(text)]).toEqual(['ours', { version: 1, ...level }]);
});
