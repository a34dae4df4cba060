import fc from 'fast-check';
import { fromLinkText, toLinkText } from './link-text';

const MB = 2 ** 20;
const BYTES = new TextEncoder().encode('A maze of twisty little passages, all alike.');
const faultOf = (text: string) =>
  fromLinkText(text, MB).then(
    () => 'none',
    (error) => error.fault,
  );

test('any bytes come back, by way of characters that are safe in a URL', () =>
  fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 5000, size: 'max' }), async (bytes) => {
      const text = toLinkText(bytes);
      expect(text).toMatch(/^1\.\d+\.[\w-]+$/);
      expect([...(await fromLinkText(text, MB))]).toEqual([...bytes]);
    }),
    { numRuns: 25 },
  ));

test('a cut at any place is called a cut', async () => {
  const text = toLinkText(BYTES);
  for (let end = 0; end < text.length; end++) {
    expect(await faultOf(text.slice(0, end))).toBe('cut-off');
  }
});

test('a changed character is called damage', async () => {
  const text = toLinkText(BYTES);
  for (let at = text.lastIndexOf('.') + 1; at < text.length - 1; at += 3) {
    const changed = text.slice(0, at) + (text[at] === 'A' ? '_' : 'A') + text.slice(at + 1);
    expect(await faultOf(changed)).toBe('damaged');
  }
  expect(await faultOf('hello')).toBe('damaged');
});

test('line breaks, and the rest of a sentence, do no harm', async () => {
  const text = toLinkText(BYTES);
  const mailed = `${text.slice(0, 20)}\r\n${text.slice(20, 30)}%20${text.slice(30)}). See you!`;
  expect([...(await fromLinkText(mailed, MB))]).toEqual([...BYTES]);
});

test('a later version is called newer', async () => {
  expect(await faultOf('2.anything')).toBe('newer');
});

test('the limit is on the inflated size', async () => {
  expect(await faultOf(toLinkText(new Uint8Array(MB)))).toBe('none');
  expect(await faultOf(toLinkText(new Uint8Array(MB + 1)))).toBe('oversized');
});
