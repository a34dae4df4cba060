import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { once } from 'lodash-es';
import ts from 'typescript';
import { writeFiles } from './build';
import { buildPackage } from './package';

/** A user's program. An `@ts-expect-error` with no error under it is an error too. */
const PROGRAM = `
import { builtinBot, checkLevel, createGame, type CastMember, type LegendRow, type Pack } from './library.js';
import type { GridChompDetail, GridChompElement } from './element.js';

const level = {
  version: 1,
  map: ['#####', [2, 1, 1, 1, 2], '#####'],
  ghosts: [{ id: 'red', personality: 'chaser', corner: 'top-left' }],
  behaviours: { hunting: 'nearest', quirks: ['any'] },
  noUp: [{ x: 1, y: 1 }],
  goal: ['dots', 'exit'],
  legend: { E: { exit: true }, x: { deadly: 'all', pulse: [1, 2] } },
  cast: { tom: { personality: 'patroller', bites: 3, art: ['g.', '.g'] } },
  walls: 'brick',
  palette: { g: 'green' },
  art: { dot: '🧀', pacman: [['gg'], '🐁'] },
};
const rows: [LegendRow, CastMember] = [level.legend.x, level.cast.tom];
const game = createGame({ level });
createGame({ pack: { version: level.version, levels: [level] } });
createGame({ pack: { blurb: 'Run.', ending: 'Home.', interludes: true, levels: [level] } });

const { attack, ghosts, pacman, phase } = game.report();
const ticksLeft: number | undefined = attack?.ticksLeft;
const left: (number | undefined)[] = [game.report().effects.freeze, ghosts[0].bites];
ghosts[0].mode === 'asleep' || ghosts[0].mode === 'gone';
game.tick()[0].type === 'ghost-bitten';
const role = checkLevel('').legend?.[0].role;
role === 'teleporter';
addEventListener('gridchomp-end', ({ detail }) => {
  const { lives }: GridChompDetail = detail;
  const won: boolean = detail.won;
});

const element: GridChompElement = document.createElement('grid-chomp');
element.bot = builtinBot;
element.ghostTarget = (shown, index) => (index > 0 ? null : { x: shown.report().width, y: 0 });
element.bot = undefined;
element.addEventListener('gridchomp-score', ({ detail }) => detail.score > 50 && element.pause());
document.querySelector('grid-chomp')?.start();
element.steer('left');

// @ts-expect-error
element.steer('north');
// @ts-expect-error
element.bot = () => 3;
// @ts-expect-error
element.report().score;
// @ts-expect-error
const pack: Pack = { levels: [], repeats: true };
// @ts-expect-error
createGame({ level: { map: [], ghosts: [{ id: 'red', personality: 1 }] } });
// @ts-expect-error
createGame({ level: { map: [], art: { dot: [[1, 0]] } } });
// @ts-expect-error
const row: LegendRow = { pulse: 1 };
// @ts-expect-error
role === 'lava';
// @ts-expect-error
ghosts[0].mode === 'dancing';
// @ts-expect-error
pacman.facing === 'north';
// @ts-expect-error
phase === 'paused';
// @ts-expect-error
game.tick()[0].type === 'rain';
`;

const ELEMENT_ALONE = `
import './element.js';
const clock: number | undefined = document.querySelector('grid-chomp')?.report()?.attack?.ticksLeft;
`;

const buildTypes = once(() => buildPackage({ withTypes: true }));

test.each([
  ['take a plain level, name every field', PROGRAM],
  ['of the element are whole without the library', ELEMENT_ALONE],
])('the published types %s, and need no other package', async (_, source) => {
  const folder = mkdtempSync(join(tmpdir(), 'gridchomp-types-'));
  const file = join(folder, 'program.mts');
  writeFiles(folder, await buildTypes());
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(file, source);
  const program = ts.createProgram([file], {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'],
    types: [],
    skipDefaultLibCheck: true,
  });
  rmSync(folder, { recursive: true });
  const errors = ts
    .getPreEmitDiagnostics(program)
    .map(({ file, messageText }) => [
      file?.fileName,
      ts.flattenDiagnosticMessageText(messageText, ' '),
    ]);
  expect(errors).toEqual([]);
  const paths = program.getSourceFiles().map(({ fileName }) => fileName);
  expect(paths.filter((path) => /node_modules\/(?!typescript\/)/.test(path))).toEqual([]);
});
