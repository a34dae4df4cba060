import { generateMap } from '../generator/generate';
import { addTwists } from '../generator/twists';
import { generate } from './generate';

async function printed(flags = {}): Promise<string> {
  const write = jest.spyOn(process.stdout, 'write').mockImplementation((_text, written) => {
    (written as unknown as () => void)();
    return true;
  });
  try {
    await generate(flags);
    return write.mock.calls.map(([text]) => text).join('');
  } finally {
    write.mockRestore();
  }
}

test('it prints only the rows of the maze for a seed and a size', async () => {
  const rows = generateMap({ width: 16, height: 19, seed: 0 });
  expect(await printed({ seed: '0', size: '16x19' })).toBe(`${rows.join('\n')}\n`);
});

test('--twists adds them to that same maze', async () => {
  const rows = addTwists(generateMap({ width: 28, height: 31, seed: 5 }), 5);
  expect(await printed({ seed: '5', twists: true })).toBe(`${rows.join('\n')}\n`);
});

test('without options it prints another 28 × 31 maze each time', async () => {
  const mazes = [await printed(), await printed(), await printed()];
  expect(mazes[0]).toMatch(/^(.{28}\n){31}$/);
  expect(new Set(mazes).size).toBeGreaterThan(1);
});

test.each(['14x20', '20x129', '28', '28x', '28x31x2', 'big'])('--size %s is refused', (size) =>
  expect(printed({ size })).rejects.toMatchObject({
    status: 2,
    message: expect.stringContaining(`from 15 to 128, as in 28x31, not "${size}"`),
  }),
);
