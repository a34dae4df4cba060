/** @jest-environment jsdom */
import type { Workspace } from '../workspace';
import { SavedLevels } from './saved-levels';

// jsdom lacks the TextDecoder that this needs, and these files never get as far as decoding.
jest.mock('../../../formats/decode', () => ({}));

test.each([
  [1, "Nothing was restored. old.json can't be read."],
  [20_000_001, 'Nothing was restored. old.json is over 20 MB, the limit for a backup.'],
])('an unreadable backup of %i bytes is refused with the reason', async (size, message) => {
  const list = new SavedLevels({ redraw() {} } as Workspace, () => {});
  const arrayBuffer = () => Promise.reject(new DOMException('Gone', 'NotFoundError'));
  await list.restoreFile({ name: 'old.json', size, arrayBuffer } as unknown as File);
  expect(list.remark).toEqual({ ok: false, message });
});
