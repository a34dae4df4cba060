import { camelCase, deburr, kebabCase } from 'lodash-es';
import type { Level } from '../engine/level';
import type { MapRows } from '../maze/rows';
import { isObject } from './checks';
import { LEVEL_VERSION } from './settings';

/** Prettier's `printWidth` in this project. */
const LINE_LENGTH = 100;
const MAX_FILE_NAME_LENGTH = 40;

/** Words that can't name a constant in a module, or a file in `src/levels/` on every system. */
const RESERVED = new RegExp(
  `^(${[
    'arguments|await|break|case|catch|class|const|continue|debugger|default|delete|do|else|enum',
    'eval|export|exports|extends|false|finally|for|function|if|implements|import|in|instanceof',
    'interface|let|new|null|package|private|protected|public|require|return|static|super|switch',
    'this|throw|true|try|typeof|undefined|var|void|while|with|yield',
    'lists|aux|con|nul|prn',
  ].join('|')})$`,
);

/** The level as a `.json` file, with one row of the map on each line. */
export function levelJson(level: Level): string {
  const lines = settingsOf(level).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const rows = level.map.map((row) => `    ${JSON.stringify(row)}`);
  return `{\n${lines.join('')}  "map": [\n${rows.join(',\n')}\n  ]\n}\n`;
}

/** The level as a file for `src/levels/`, laid out as Prettier would. */
export function levelSource(level: Level): string {
  const mapFitsOneLine = `  map: ${inline(level.map)},`.length <= LINE_LENGTH;
  const keepRows = mapFitsOneLine || level.map.some((row) => typeof row !== 'string');
  return [
    "import type { Level } from '../engine/level';",
    '',
    `export const ${camelCase(levelFileName(level))}: Level = {`,
    ...settingsOf(level).flatMap(([key, value]) => layOut(`${key}: `, value, '  ')),
    ...(keepRows ? ['  // prettier-ignore'] : []),
    `  map: ${mapSource(level.map).replaceAll('\n', '\n  ')},`,
    '};',
    '',
  ].join('\n');
}

/** A file name without an extension. In camel case it is also a valid name for a constant. */
export function levelFileName({ name = '' }: Level): string {
  const latin = deburr(name)
    .replace(/['’]/g, '')
    .replace(/[^a-z\d]+/gi, ' ');
  const words = kebabCase(kebabCase(latin).slice(0, MAX_FILE_NAME_LENGTH));
  if (words === '') return 'my-level';
  return /^\d/.test(words) || RESERVED.test(words) ? `level-${words}` : words;
}

/** The map as an array literal, with one row on each line. */
export function mapSource(rows: MapRows): string {
  return `[\n${rows.map((row) => `  ${inline(row)},\n`).join('')}]`;
}

/** Everything but the map, with the version and the name first. */
export function settingsOf(level: Level): [string, unknown][] {
  const ordered = Object.assign({ version: LEVEL_VERSION, name: level.name }, level);
  return entriesOf({ ...ordered, version: LEVEL_VERSION, map: undefined });
}

function entriesOf(object: object): [string, unknown][] {
  return Object.entries(object).filter(([, value]) => value !== undefined);
}

/** A labelled value as lines of source: on one line if it fits, or else with a line for each part. */
function layOut(label: string, value: unknown, indent: string): string[] {
  const line = `${indent}${label}${inline(value)},`;
  if (line.length <= LINE_LENGTH && !holdsTable(value)) return [line];
  const deeper = `${indent}  `;
  if (Array.isArray(value)) {
    const items = value.flatMap((item) => layOut('', item, deeper));
    return [`${indent}${label}[`, ...items, `${indent}],`];
  }
  if (!isObject(value)) return [line];
  const fields = entriesOf(value).flatMap(([key, field]) => layOut(`${key}: `, field, deeper));
  return [`${indent}${label}{`, ...fields, `${indent}},`];
}

/** Whether Prettier gives each item of a list its own line: they are all objects of several keys. */
function holdsTable(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.length > 1 &&
    value.every((item) => isObject(item) && entriesOf(item).length > 1)
  );
}

function inline(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isObject(value)) return String(value);
  const fields = entriesOf(value).map(([key, field]) => `${key}: ${inline(field)}`);
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
}

/** A string literal, in whichever quotes need fewer escapes, with invisible characters escaped. */
function quoted(text: string): string {
  const json = JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g,
    (invisible) => `\\u${invisible.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  if (text.split("'").length > text.split('"').length) return json;
  return `'${json.slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}
