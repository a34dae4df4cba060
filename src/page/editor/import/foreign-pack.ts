// Makes one pack of the several mazes in someone else's file.
import { omit } from 'lodash-es';
import type { ImportedLevel } from '../../../import/read-level';
import { type DraftPack, packContents } from '../draft/draft-pack';
import type { Import } from './import-dialog';
import { hasBrokenText, versionOf, versionOfText } from '../draft/draft-level';

/**
 * Gives the mazes as a pack, and the numbers of those that couldn't be read. A maze keeps the
 * file's text only if a mistake must be mended there, since a copy for each maze would fill the
 * browser's storage.
 */
export function foreignPack(
  mazes: readonly ImportedLevel[],
  { text, name: title, options }: Import,
): { contents: DraftPack; unread: number[] } {
  const levels = mazes.flatMap(({ level, rows, settings }, index) => {
    const name = `Maze ${index + 1}`;
    if (rows.length === 0) return [];
    if (level) return versionOf({ name, ...settings, map: rows });
    const version = versionOfText(text, name, { ...options, pick: index + 1 });
    return hasBrokenText(version) ? version : omit(version, 'source');
  });
  return {
    contents: packContents({ title }, levels),
    unread: mazes.flatMap(({ rows }, index) => (rows.length > 0 ? [] : index + 1)),
  };
}
