// Turns one level of a draft into what is stored, and back.
import { isEmpty, isEqual, pick } from 'lodash-es';
import { inherit } from '../../../engine/inherit';
import type { Inherited } from '../../../engine/level';
import { mapSource } from '../../../formats/game-export';
import { validInherited } from '../../../formats/schema/inherited';
import { validSettings } from '../../../formats/settings';
import { isOwnText } from '../../../import/is-own-text';
import type { ReadOptions } from '../../../import/read-level';
import { tidyRows } from '../../../maze/rows';
import type { SavedLevel } from '../../storage/my-levels';
import type { Rows } from '../map/drawing';
import { type DraftLevel, drawnLevel, hasBrokenText, readSource, type Source } from './draft-level';

/**
 * The text of an import is stored for its legend picker only up to this size, to spare the
 * browser's storage.
 */
const MOST_KEPT_IMPORT = 100_000;

export function toSaved(version: DraftLevel): SavedLevel {
  const { source } = version;
  const isImport = source?.options && source.text.length <= MOST_KEPT_IMPORT;
  const kept = hasBrokenText(version) ? source : isImport && { imported: source };
  const legendText = version.legendText?.problems.length ? version.legendText : undefined;
  return {
    ...pick(version, 'level', 'keysMayClash'),
    ...kept,
    ...(legendText && { legendText }),
  } as SavedLevel;
}

/**
 * A stored import keeps its file only if that still gives the stored map, if need be with the guesses
 * taken as answers. Otherwise a newer importer could change a finished level, or ask about it.
 */
function sourceOf(rows: Rows, imported: Source): Source | undefined {
  const { legend = [], questions = [] } = readSource(imported);
  const guesses = Object.fromEntries(legend.map(({ value, role }) => [value, role]));
  const source =
    questions.length > 0
      ? { ...imported, options: { ...imported.options, legend: guesses } }
      : imported;
  return isEqual(readSource(source).rows, rows) && isEmpty(readSource(source).questions)
    ? source
    : undefined;
}

export function fromSaved(saved: SavedLevel, inherited?: Inherited): DraftLevel {
  const { level, text, options, edited, imported } = saved;
  const settings = validSettings(level);
  const { rows, problems } = tidyRows(level.map, inherit(inherited ?? {}, settings).legend);
  const legendText = saved.legendText && {
    ...saved.legendText,
    base: validInherited(saved.legendText.base),
  };
  const version = { level: drawnLevel(settings, rows), inherited, legendText };
  if (text === undefined) {
    // A map that the picture can't show in full is kept as text, so that no cell is lost.
    const unreadable = problems.length > 0 ? { text: mapSource(level.map) } : undefined;
    return { ...version, source: imported ? sourceOf(rows, imported as Source) : unreadable };
  }
  // Stored drafts may have empty options even though their text is in our own format.
  const isOwn = isEmpty(options) && isOwnText(text);
  return {
    ...version,
    ...pick(saved, 'keysMayClash'),
    source: { text, edited, options: isOwn ? undefined : (options as ReadOptions) },
  };
}
