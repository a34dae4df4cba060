// Runs the code of docs/new-mechanic.md, so that the recipe can't go stale.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { play } from '../../dev/testing/drawn-game';

const ROOT = join(__dirname, '../../..');
const recipe = readFileSync(join(ROOT, 'docs/new-mechanic.md'), 'utf8');
const blocks = [...recipe.matchAll(/```(?:ts|json)\n(.*?)```/gs)].map(([, code]) => code);
const [mechanic, importLine, tableRow, tileRow, level] = blocks;

/** A source file with a row added at the end of one of its lists. */
function withRow(path: string, list: string, row: string): string {
  const text = readFileSync(path, 'utf8');
  const end = text.indexOf('\n];', text.indexOf(`export const ${list}`));
  return text.slice(0, end) + row + text.slice(end);
}

/** Bundles the game with the recipe's edits, which are made in memory only. */
async function followRecipe(): Promise<typeof play> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'src/dev/testing/drawn-game.ts')],
    bundle: true,
    write: false,
    format: 'cjs',
    plugins: [
      {
        name: 'recipe',
        setup({ onResolve, onLoad }) {
          const edit = (filter: RegExp, edited: (path: string) => string) =>
            onLoad({ filter }, ({ path }) => ({ contents: edited(path), loader: 'ts' }));
          onResolve({ filter: /^\.\/cloak$/ }, () => ({ path: join(__dirname, 'cloak.ts') }));
          edit(/cloak\.ts$/, () => mechanic);
          edit(
            /mechanics.table\.ts$/,
            (path) => importLine + withoutCloak(withRow(path, 'MECHANICS', tableRow)),
          );
          edit(/maze.tiles\.ts$/, (path) => withRow(path, 'TWISTS', tileRow));
        },
      },
    ],
  });
  const bundle = { exports: {} as { play: typeof play } };
  new Function('module', outputFiles[0].text)(bundle);
  return bundle.exports.play;
}

/** A fork that has followed the recipe has this import already. */
const withoutCloak = (text: string) => text.replace(importLine.trim(), '');

test("the recipe's cloak takes Pacman through a ghost, for five seconds", async () => {
  const playWithCloak = await followRecipe();
  const { map, ghosts } = JSON.parse(level);
  const start = (drawing: string) => playWithCloak(drawing, { ghosts });

  const cloaked = start(map.join('\n'));
  cloaked.until(() => cloaked.state.effects.cloak);
  expect(cloaked.state.effects).toEqual({ cloak: 300 });
  expect(cloaked.untilNext('phase').state).toMatchObject({ phase: 'cleared', lives: 3 });

  const bare = start(map.join('\n').replace('?', ' '));
  expect(bare.stage.mechanics).toEqual([]);
  expect(bare.untilNext('phase').state.phase).toBe('dying');
});
