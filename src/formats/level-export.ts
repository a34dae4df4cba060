import { camelCase, deburr, kebabCase } from 'lodash-es';
import type { Level } from '../engine/level';
import type { MapRows } from '../maze/rows';
import { isObject } from './checks';
import { printable } from './printable';
import { LEVEL_VERSION } from './settings';

/** An object's keys and values, in the order that they are written. */
export type Fields = [string, unknown][];

/** Prettier's `printWidth` in this project. */
const LINE_LENGTH = 100;
/** Prettier moves a long string to a line of its own, unless its label is as short as this. */
const SHORT_LABEL = 'name: '.length;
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
  return `${levelAsJson(settingsOf(level), level.map).join('\n')}\n`;
}

/** The lines of a level's JSON. */
export function levelAsJson(settings: Fields, map: MapRows): string[] {
  const rows = map.map((row, y) => `    ${JSON.stringify(row)}${y < map.length - 1 ? ',' : ''}`);
  return ['{', ...fieldsAsJson(settings), '  "map": [', ...rows, '  ]', '}'];
}

export function fieldsAsJson(fields: Fields): string[] {
  return fields.map(([key, value]) => `  "${key}": ${JSON.stringify(value)},`);
}

/** The level as a file for `src/levels/`, laid out as Prettier would. */
export function levelSource(level: Level): string {
  return [
    "import type { Level } from '../engine/level';",
    '',
    `export const ${camelCase(levelFileName(level))}: Level = {`,
    ...levelAsSource(settingsOf(level), level.map, '  '),
    '};',
    '',
  ].join('\n');
}

/** The lines of source between a level's braces. */
export function levelAsSource(settings: Fields, map: MapRows, indent: string): string[] {
  const mapFitsOneLine = `${indent}map: ${inline(map)},`.length <= LINE_LENGTH;
  const keepRows = mapFitsOneLine || map.some((row) => typeof row !== 'string');
  return [
    ...fieldsAsSource(settings, indent),
    ...(keepRows ? [`${indent}// prettier-ignore`] : []),
    ...`map: ${mapSource(map)},`.split('\n').map((line) => indent + line),
  ];
}

export function fieldsAsSource(fields: Fields, indent: string): string[] {
  return fields.flatMap(([key, value]) => {
    const lines = layOut(`${key}: `, value, indent);
    // Prettier counts a character outside ASCII as 0 to 2 columns, so it might break elsewhere.
    const atWidest = `${indent}${key}: ${inline(value)},`.replace(/[^ -~]/g, '\n\n');
    const isUnsure = atWidest.length > LINE_LENGTH && atWidest.includes('\n');
    return isUnsure ? [`${indent}// prettier-ignore`, ...lines] : lines;
  });
}

export function levelFileName({ name }: Level): string {
  return fileName('level', name);
}

/** A file name without an extension. In camel case it is also a valid name for a constant. */
export function fileName(kind: 'level' | 'pack', name = ''): string {
  const latin = deburr(name)
    .replace(/['’]/g, '')
    .replace(/[^a-z\d]+/gi, ' ');
  const words = kebabCase(kebabCase(latin).slice(0, MAX_FILE_NAME_LENGTH));
  if (words === '') return `my-${kind}`;
  return /^\d/.test(words) || RESERVED.test(words) ? `${kind}-${words}` : words;
}

/** The map as an array literal, with one row on each line. */
export function mapSource(rows: MapRows): string {
  return `[\n${rows.map((row) => `  ${inline(row)},\n`).join('')}]`;
}

/** Everything but the map, with the version and the name first. */
export function settingsOf(level: Level): Fields {
  const ordered = Object.assign({ version: LEVEL_VERSION, name: level.name }, level);
  return entriesOf({ ...ordered, version: LEVEL_VERSION, map: undefined });
}

export function entriesOf(object: object): Fields {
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
  if (!isObject(value)) {
    const staysBeside = label.length <= SHORT_LABEL;
    return staysBeside ? [line] : [indent + label.trim(), `${deeper}${inline(value)},`];
  }
  return [`${indent}${label}{`, ...fieldsAsSource(entriesOf(value), deeper), `${indent}},`];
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
  const json = printable(JSON.stringify(text));
  if (text.split("'").length > text.split('"').length) return json;
  return `'${json.slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}
