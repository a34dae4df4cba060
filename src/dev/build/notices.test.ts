import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useCommand } from '../testing/command';

const { folder, gridchomp } = useCommand();
const read = (...path: string[]) => readFileSync(join(...path), 'utf8').replaceAll('\r', '');
const scriptsIn = (part: string) =>
  readdirSync(join(folder, part))
    .filter((name) => /\.c?js$/.test(name))
    .map((name) => read(folder, part, name))
    .join();
const [OURS, LODASH, VALIBOT, SOCKETS, COMMANDER] = [
  'LICENSE',
  'node_modules/lodash-es/LICENSE',
  'node_modules/valibot/LICENSE.md',
  'node_modules/socket.io-client/LICENSE',
  'node_modules/commander/LICENSE',
].map((file) => read(file).trim());

test.each(['site/embed.js', 'site/check.worker.js', 'library.js', 'cli/verify.worker.cjs'])(
  '%s ends with the notices of the code in it, and no other',
  (name) => {
    const held = [OURS, LODASH, VALIBOT, COMMANDER].map((text) =>
      read(folder, name).includes(text),
    );
    expect(held).toEqual([true, true, true, false]);
  },
);

test("the site's and the command's chunks carry their packages' notices", () => {
  expect(scriptsIn('site').includes(SOCKETS)).toBe(true);
  expect((scriptsIn('.') + scriptsIn('cli')).includes(COMMANDER)).toBe(true);
});

test('an exported page carries the notices of its script', () => {
  const page = gridchomp('export - --out -', '#####\n#P..#\n#####').stdout;
  expect([OURS, LODASH, VALIBOT].map((text) => page.includes(text))).toEqual([true, true, true]);
});
