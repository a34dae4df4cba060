/** @jest-environment jsdom */
import '../../../dev/testing/text-coders';
import type { Workspace } from '../workspace';
import { SavedLevels } from './saved-levels';

test.each([
  [1, "Nothing was restored. old.json can't be read."],
  [20_000_001, 'Nothing was restored. old.json is over 20 MB, the limit for a backup.'],
])('an unreadable backup of %i bytes is refused with the reason', async (size, message) => {
  const list = new SavedLevels({ redraw() {} } as Workspace, () => {});
  const arrayBuffer = () => Promise.reject(new DOMException('Gone', 'NotFoundError'));
  await list.restoreFile({ name: 'old.json', size, arrayBuffer } as unknown as File);
  expect(list.remark).toEqual({ ok: false, message });
});
