// The legend, the cast and the pictures of the maze on show, as text that can be typed in.
import { difference, isEmpty, isEqual, omitBy, pick } from 'lodash-es';
import { isObject, objectOf, problemsIn, settingError } from '../../../formats/checks';
import { settingsSource } from '../../../formats/game-export';
import { withLines } from '../../../formats/lines';
import { levelLabel, packRefusal } from '../../../formats/pack';
import { type Layout, parse, slipProblem } from '../../../formats/parse';
import { unknownGhosts } from '../../../formats/schema/ghost-problems';
import {
  INHERITED_SETTINGS,
  legendConflicts,
  validInherited,
} from '../../../formats/schema/inherited';
import { withoutKnockOn } from '../../../formats/schema/knock-on';
import { pixelProblems } from '../../../formats/schema/pictures';
import { textProblem } from '../../../formats/text';
import { tileTable } from '../../../maze/own-tiles';
import { isError, type Problem, problem } from '../../../maze/problem';
import { symbolRefusal } from '../tiles/tile-edits';
import { type DraftLevel, type LegendText, playedLevel } from './draft-level';
import { type DraftPack, tooManyEntries } from './draft-pack';
import { TABLE_NAMES, type Tables, withEntries, withSymbol } from './legend-edits';
import { usedKeys } from './pixels';
import { typedChanges } from './typed-changes';

type Table<Row> = Readonly<Record<string, Row>>;

const SCHEMA = objectOf(pick(INHERITED_SETTINGS, TABLE_NAMES));

/** What was typed, for as long as it has a mistake or is still true. A maze with nothing to show has no text. */
export function legendTextOf(version: DraftLevel): string | undefined {
  const { legendText } = version;
  const tables = tablesOf(playedLevel(version));
  if (
    legendText &&
    (legendText.problems.length > 0 || isEqual(tablesOf(legendText.base), tables))
  ) {
    return legendText.text;
  }
  return isEmpty(tables) ? undefined : settingsSource(tables);
}

/**
 * Takes typed text. Only what it has changed since it was last right is applied, so the forms may be
 * used while it has a mistake. Text with a mistake is kept, and changes nothing.
 */
export function withLegendText(contents: DraftPack, index: number, text: string): DraftPack {
  const version = contents.levels[index];
  const now = tablesOf(playedLevel(version));
  const base = version.legendText?.problems.length ? version.legendText.base : now;
  const keep = (kept: DraftPack, legendText: LegendText): DraftPack => ({
    ...kept,
    levels: kept.levels.with(index, { ...kept.levels[index], legendText }),
  });
  const { tables, problems } = read(text);
  if (!tables) return keep(contents, { text, base, problems });
  const entries = typedChanges(base, tables, now);
  const renamed = withRenaming(contents, index, entries.legend ?? {});
  const changed = withEntries(renamed, index, entries);
  const excess = tooManyEntries(changed);
  const refusals = excess
    ? [problem('error', 'too-large', excess)]
    : [...lostCells(renamed, changed), ...lostColors(renamed, changed)];
  return refusals.length > 0
    ? keep(contents, { text, base, problems: refusals })
    : keep(changed, { text, base: tables, problems: [] });
}

function tablesOf(settings: Tables): Tables {
  return omitBy(pick(settings, TABLE_NAMES), isEmpty);
}

function read(typed: string): { tables?: Tables; problems: Problem[] } {
  const fault = textProblem(typed);
  if (fault) return { problems: [fault] };
  const text = typed.trim() === '' ? '{}' : typed;
  const layout: Layout = new Map();
  const { value, slip } = parse(text, layout);
  if (slip) return { problems: [{ ...slipProblem(slip, 'legend'), line: slip.line }] };
  if (!isObject(value)) {
    return {
      problems: [
        settingError(
          'bad-setting',
          ['The text'],
          'must be { legend: { … }, cast: { … }, palette: { … }, art: { … } }.',
        ),
      ],
    };
  }
  const tables = tablesOf(validInherited(value));
  const found = [
    ...problemsIn(SCHEMA, value),
    ...legendConflicts(value),
    ...unknownGhosts(tables, Object.keys(tables.cast ?? {})),
    ...pixelProblems(tables, Object.keys(tables.palette ?? {})),
  ];
  const errors = withoutKnockOn(found, found).filter(isError);
  const { problems } = withLines(packRefusal(errors), { text, value, layout });
  return problems.length > 0 ? { problems } : { tables, problems };
}

/** A row that has only been given another key takes its cells along. */
function withRenaming(contents: DraftPack, index: number, changed: Table<unknown>): DraftPack {
  const [from, to, ...others] = Object.keys(changed);
  const row = playedLevel(contents.levels[index]).legend?.[from];
  const isRenamed = row && to && others.length === 0 && !changed[from] && isEqual(changed[to], row);
  return isRenamed && !symbolRefusal(contents, index, from, to)
    ? withSymbol(contents, index, from, to)
    : contents;
}

/** Finds a symbol that a maze has, and that the changed legend no longer explains. */
function lostCells(before: DraftPack, after: DraftPack): Problem[] {
  return before.levels.flatMap(({ level }, index) => {
    const table = tileTable(playedLevel(after.levels[index]).legend);
    const lost = [...new Set(level.map.join(''))].find((symbol) => !table.has(symbol));
    const maze = before.pack ? levelLabel(level, index) : 'the map';
    const message = `The legend needs a row for ${lost}, which is painted in ${maze}. Put the row back, or erase its cells.`;
    return lost ? problem('error', 'unknown-symbol', message) : [];
  });
}

/** Finds a pixel that a maze's pictures have, and that the change has left without a colour there. */
function lostColors(before: DraftPack, after: DraftPack): Problem[] {
  const colorless = (version: DraftLevel): string[] => {
    const played = playedLevel(version);
    return [...usedKeys(played)].filter((key) => !played.palette?.[key]);
  };
  return after.levels.flatMap((version, index) => {
    const [lost] = difference(colorless(version), colorless(before.levels[index]));
    const maze = after.pack ? levelLabel(version.level, index) : 'the maze';
    const message = `The pixel ${lost} would have no colour in ${maze}, where a picture uses it. Keep it in the palette, or use another key.`;
    return lost ? problem('error', 'unknown-pixel', message) : [];
  });
}
