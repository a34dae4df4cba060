// A game with a legend, a cast and goals goes through every format, and comes out the same.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import * as estree from 'prettier/plugins/estree';
import * as typescript from 'prettier/plugins/typescript';
import { format } from 'prettier/standalone';
import ts from 'typescript';
import { AWKWARD_NAMES } from '../dev/testing/stored-levels';
import { levelsOf } from '../engine/inherit';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { isOwnText } from '../import/is-own-text';
import { kindOfText } from '../import/kind-of-text';
import { readAnyGame } from '../import/read-level';
import { isError } from '../maze/problem';
import { classic } from '../rules/classic';
import { gameKey } from './content-key';
import { gameJson, gameSource, mapSource } from './game-export';
import { gameHash, readGameHash } from './game-link';
import { readOwnGame, readOwnLevel } from './own-text';
import { loneLevel } from './pack-of-one';
import { gamePage } from './page-export';
import { challengeHash } from './replay/challenge-link';
import { Playback } from './replay/playback';
import { readReplay } from './replay/read-replay';
import { differences } from './replay/replay';
import { LEGEND_SYMBOLS } from './schema/legend';

const read = (path: string) => readFileSync(join(__dirname, path), 'utf8');
const FROZEN = read('fixtures/own-game-v1.json');
const NIGHT_SHIFT = JSON.parse(FROZEN);

test('the frozen pack is read, written and linked as it always has been, and keeps its key', async () => {
  const pack = readOwnGame(FROZEN).pack!;
  expect(pack).toMatchObject(NIGHT_SHIFT);
  expect(gameJson(pack)).toBe(FROZEN);
  expect((await readGameHash(read('fixtures/own-game-link-v2.txt'))).pack).toEqual(pack);
  expect(gameKey({ rules: classic, pack })).toBe('classic:8aad82df');
});

test('its frozen replay verifies from a file, a link and a challenge', async () => {
  const link = read('replay/fixtures/own-game-link-v2.txt').trim();
  for (const text of [read('replay/fixtures/own-game-v2.json'), link, challengeHash(link, 'AL')]) {
    const replay = await readReplay(Buffer.from(text));
    expect(replay.setup.pack).toMatchObject(NIGHT_SHIFT);
    expect(replay.result.phase).toBe('won');
    expect(differences(replay, new Playback(replay).run())).toEqual([]);
  }
});

test('the only maze of a pack takes all that it inherits with it', () => {
  const { cast, legend, colors, levels } = NIGHT_SHIFT;
  const lone = loneLevel({ cast, legend, colors, levels: [levels[1]] })!;
  expect(readOwnLevel(gameJson(lone)).level).toMatchObject(levelsOf(NIGHT_SHIFT)[1]);
});

/** A map whose walls and floor are both a legend's. */
const mapIn = (wall: string, rug: string) =>
  ['WWWWWWW', 'WPrr..W', 'WrWWWrW', 'W.rr.rW', 'WWW#WWW'].map((row) =>
    row.replace(/[Wr]/g, (cell) => (cell === 'W' ? wall : rug)),
  );
const legendOf = (wall: string, rug: string, name = 'Rug') =>
  ({ [wall]: { blocks: 'all' }, [rug]: { name, pacmanSpeed: 2 } }) as const;

const anyGame: fc.Arbitrary<Level | Pack> = fc
  .record({
    symbols: fc.shuffledSubarray([...LEGEND_SYMBOLS], { minLength: 2, maxLength: 2 }),
    id: fc.constantFrom('tom', 'old-tom', '7', '007', '1e3', 'map', 'levels', 'cast', '__proto__'),
    name: fc.constantFrom(...AWKWARD_NAMES),
    isPack: fc.boolean(),
  })
  .map(({ symbols: [wall, rug], id, name, isPack }) => {
    const cast = Object.fromEntries([
      [id, { name, sight: 3 }],
      ['red', {}],
    ]);
    const shared = { version: 1 as const, cast, legend: legendOf(wall, rug, name) };
    const level = { version: 1 as const, light: 3, ghosts: [id], map: mapIn(wall, rug) };
    return isPack ? { ...shared, levels: [level] } : { ...shared, ...level };
  });

test('any symbols and ids come back from JSON, source, a page and a link', async () => {
  const property = fc.asyncProperty(anyGame, async (game) => {
    const wanted = JSON.stringify('levels' in game ? game : { version: 1, levels: [game] });
    const readings = [gameJson(game), gameSource(game), gamePage(game, '')].map((written) => {
      const { kind, text } = kindOfText(written);
      expect(kind).toBe('ours');
      return readAnyGame(text);
    });
    for (const { pack } of [...readings, await readGameHash(gameHash(game))]) {
      expect(JSON.parse(JSON.stringify(pack))).toEqual(JSON.parse(wanted));
    }
  });
  await fc.assert(property, { numRuns: 100 });
});

test('its source compiles to the same game, and Prettier has nothing to change in it', async () => {
  const style = JSON.parse(read('../../.prettierrc.json'));
  const options = { ...style, parser: 'typescript', plugins: [estree, typescript] };
  const property = fc.asyncProperty(anyGame, async (game) => {
    const source = gameSource(game);
    expect(await format(source, options)).toBe(source);
    const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS };
    const exports = {};
    runInNewContext(ts.transpileModule(source, { compilerOptions }).outputText, { exports });
    expect(JSON.stringify(Object.values(exports)[0])).toBe(
      JSON.stringify(JSON.parse(gameJson(game))),
    );
  });
  await fc.assert(property, { numRuns: 60 });
});

describe.each([
  [',', ']'],
  [']', ','],
  ['[', '{'],
  ['}', ':'],
  ['*', '/'],
  ['`', '$'],
  ['X', '0'],
])('with %s for walls and %s for floor', (wall, rug) => {
  const [legend, map] = [legendOf(wall, rug), mapIn(wall, rug)];

  test('a level needs no version to be ours, and a pack is told that it does', () => {
    expect(readAnyGame(JSON.stringify({ legend, map })).pack?.levels).toMatchObject([{ map }]);
    expect(readAnyGame(JSON.stringify({ legend, levels: [{ map }] })).problems).toMatchObject([
      { message: 'version is missing.' },
    ]);
  });

  test("a bare map is read under its pack's legend, and keeps its rows through a slip", () => {
    for (const text of [map.join('\n'), mapSource(map), JSON.stringify(map)]) {
      expect(readOwnLevel(text, { legend }).level).toEqual({ version: 1, map });
    }
    const row = `'${map[1]}',`;
    for (const slipped of [row.slice(1), row.slice(0, -1), `'${map[1]},`]) {
      const text = mapSource(map).replace(row, () => slipped);
      const { rows, problems } = readOwnLevel(text, { legend });
      expect(problems).toMatchObject([{ code: 'bad-source' }]);
      expect(rows).toEqual(map);
    }
  });

  test('with any one mark lost, it is still ours, and is read or has an error with its line', () => {
    const games = [
      { legend, map },
      { legend, levels: [{ map }] },
    ];
    const texts = games.flatMap((game) => [
      gameJson(game),
      gameSource(game),
      JSON.stringify({ version: 1, ...game }),
    ]);
    const misread = texts
      .flatMap((text) =>
        Array.from(
          text.matchAll(/["'[\]{},:]/g),
          ({ index }) => text.slice(0, index) + text.slice(index + 1),
        ),
      )
      .filter((text) => {
        const errors = readOwnGame(text).problems.filter(isError);
        return !isOwnText(text) || errors.some(({ line }) => line === undefined);
      });
    expect(misread).toEqual([]);
  });
});

test.each([
  { legend: { '#': 'wall', '.': 'dot' } },
  { legend: { '#': { name: 'wall' } } },
  { height: 3 },
  { goal: 100 },
  { cast: ['Blinky'] },
])("another game's file with %j is still imported", (settings) => {
  const text = JSON.stringify({
    ...settings,
    map: ['#######', '#P...G#', '#.###.#', '#.....#', '#######'],
  });
  expect([isOwnText(text), readAnyGame(text).pack?.levels.length]).toEqual([false, 1]);
});

test("another game's goal that is a place on its maze gets the importer's question", () => {
  const map = ['#######', '#P...G#', '#.###.#', '#.....#', '#######'];
  const text = JSON.stringify({ goal: { x: 3, y: 1 }, map });
  expect(isOwnText(text)).toBe(false);
  expect(readAnyGame(text).problems).toMatchObject([{ code: 'needs-legend', row: 2, column: 4 }]);
  expect(readAnyGame(text, { legend: { goal: 'ignored' } }).pack?.levels).toHaveLength(1);
});
