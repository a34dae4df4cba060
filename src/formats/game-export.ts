// Writes a level or a pack as a JSON file or as a source file.
import { camelCase, deburr, kebabCase, pick } from 'lodash-es';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import type { MapRows } from '../maze/rows';
import { isObject } from './checks';
import { PACK_VERSION } from './pack';
import { hasPixels, pixelLines, type Syntax } from './picture-layout';
import { printable } from './printable';
import { TABLES } from './schema/inherited';
import { LEVEL_VERSION } from './settings';

/** Prettier's `printWidth` in this project. */
const LINE_LENGTH = 100;
/** Prettier moves a long string to a line of its own, unless its label is as short as this. */
const SHORT_LABEL = 'name: '.length;
const MAX_FILE_NAME_LENGTH = 40;

/** The order in which a pack's settings are written. */
const PACK_ORDER = [
  ...['title', 'author', 'blurb', 'ending', 'interludes', 'rules', 'lives'],
  ...['colors', 'walls', 'cast', 'legend', 'palette', 'art'],
];

const AS_JSON: Syntax = { key: JSON.stringify, oneLine: jsonLine, lastComma: '' };
const AS_SOURCE: Syntax = { key: keySource, oneLine: inline, lastComma: ',' };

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

/** The game as it is written. A level inside a pack needs no version. */
export function gameObject(game: Level | Pack): object {
  if (!('levels' in game)) return levelObject(game);
  const levels = game.levels.map((level) => ({ ...levelObject(level), version: undefined }));
  return { version: PACK_VERSION, ...pick(game, PACK_ORDER), levels };
}

/** A level's version and its name come first, and its map comes last. */
function levelObject({ name, map, ...settings }: Level): object {
  const ordered = Object.assign({ version: LEVEL_VERSION, name }, settings);
  return { ...ordered, version: LEVEL_VERSION, map };
}

/** The game as a `.json` file. Each setting, and each row of a map, a table or a picture, gets its own line. */
export function gameJson(game: Level | Pack): string {
  return `${asJson(gameObject(game))}\n`;
}

function asJson(game: object, indent = ''): string {
  const deeper = `${indent}    `;
  const lines = entriesOf(game).map(([key, value]) => {
    if (key !== 'levels' && hasPixels(key, value)) {
      return pixelLines(key, value, AS_JSON)
        .map((line) => `${indent}  ${line}`)
        .join('\n');
    }
    if (isTable(key, value)) {
      const rows = entriesOf(value).map(([name, row]) => `${deeper}${jsonField(name, row)}`);
      return `${indent}  "${key}": {\n${rows.join(',\n')}\n${indent}  }`;
    }
    if (key !== 'map' && key !== 'levels') return `${indent}  "${key}": ${JSON.stringify(value)}`;
    const items = (value as object[]).map(
      (item) => deeper + (key === 'map' ? JSON.stringify(item) : asJson(item, deeper)),
    );
    return `${indent}  "${key}": [\n${items.join(',\n')}\n${indent}  ]`;
  });
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

/** Whether a setting is a table, such as a legend, that has any rows. */
function isTable(key: string, value: unknown): value is Record<string, unknown> {
  return Object.hasOwn(TABLES, key) && isObject(value) && entriesOf(value).length > 0;
}

function jsonField(key: string, value: unknown): string {
  return `${JSON.stringify(key)}: ${jsonLine(value)}`;
}

/** A value on one line of JSON, spaced for people to read. */
function jsonLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map((item) => JSON.stringify(item)).join(', ')}]`;
  const fields = isObject(value) ? entriesOf(value).map((field) => jsonField(...field)) : [];
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : JSON.stringify(value);
}

/** The game as a TypeScript file for `src/levels/`, laid out as Prettier would. */
export function gameSource(game: Level | Pack): string {
  const type = 'levels' in game ? 'Pack' : 'Level';
  return [
    `import type { ${type} } from '../engine/${type.toLowerCase()}';`,
    '',
    `export const ${camelCase(gameFileName(game))}: ${type} = {`,
    ...fieldsAsSource(gameObject(game), '  '),
    '};',
    '',
  ].join('\n');
}

/** Some settings of a game as an object literal, laid out as in its source file. */
export function settingsSource(settings: object): string {
  const lines = fieldsAsSource(settings, '  ').filter(
    (line) => line.trim() !== '// prettier-ignore',
  );
  return ['{', ...lines, '}'].join('\n');
}

/** The lines of source between an object's braces. */
function fieldsAsSource(object: object, indent: string): string[] {
  const ignore = `${indent}// prettier-ignore`;
  return entriesOf(object).flatMap(([key, value]) => {
    if (key === 'levels') {
      const levels = (value as object[]).flatMap((level) => [
        `${indent}  {`,
        ...fieldsAsSource(level, `${indent}    `),
        `${indent}  },`,
      ]);
      return [`${indent}levels: [`, ...levels, `${indent}],`];
    }
    if (hasPixels(key, value)) {
      // Prettier would join the rows of a small picture.
      const lines = pixelLines(key, value, AS_SOURCE).map((line) => indent + line);
      return [ignore, ...lines.slice(0, -1), `${lines.at(-1)},`];
    }
    if (isTable(key, value)) {
      return [`${indent}${key}: {`, ...rowsAsSource(value, `${indent}  `), `${indent}},`];
    }
    const oneLine = `${indent}${key}: ${inline(value)},`;
    if (key === 'map') {
      const map = value as MapRows;
      const lines = `map: ${mapSource(map)},`.split('\n').map((line) => indent + line);
      // Prettier would join the rows of a small map, and would wrap rows of numbers.
      const isAtRisk = oneLine.length <= LINE_LENGTH || map.some((row) => typeof row !== 'string');
      return isAtRisk ? [ignore, ...lines] : lines;
    }
    return fieldAsSource(key, value, indent);
  });
}

/** The rows of a table. Their keys are the designer's, so `map` or `levels` is only a name. */
function rowsAsSource(table: object, indent: string): string[] {
  return entriesOf(table).flatMap(([key, row]) => fieldAsSource(key, row, indent));
}

function fieldAsSource(key: string, value: unknown, indent: string): string[] {
  const label = `${keySource(key)}: `;
  const lines = layOut(label, value, indent);
  // Prettier counts a character outside ASCII as 0 to 2 columns, so it might break elsewhere.
  const atWidest = `${indent}${label}${inline(value)},`.replace(/[^ -~]/g, '\n\n');
  const isAtRisk = atWidest.length > LINE_LENGTH && atWidest.includes('\n');
  return isAtRisk ? [`${indent}// prettier-ignore`, ...lines] : lines;
}

/** A file name without an extension. In camel case it is also a valid name for a constant. */
export function gameFileName(game: Level | Pack): string {
  const [kind, name] = 'levels' in game ? ['pack', game.title] : ['level', game.name];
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
  if (!isObject(value)) {
    const staysBeside = label.length <= SHORT_LABEL;
    return staysBeside ? [line] : [indent + label.trim(), `${deeper}${inline(value)},`];
  }
  return [`${indent}${label}{`, ...fieldsAsSource(value, deeper), `${indent}},`];
}

/** Whether Prettier gives each item of a list its own line: they are all objects of several keys. */
function holdsTable(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.length > 1 &&
    value.every((item) => isObject(item) && entriesOf(item).length > 1)
  );
}

function keySource(key: string): string {
  // Without the brackets, this key would set the object's prototype.
  if (key === '__proto__') return `[${quoted(key)}]`;
  return /^[a-z_$][\w$]*$/i.test(key) ? key : quoted(key);
}

function inline(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isObject(value)) return String(value);
  const fields = entriesOf(value).map(([key, field]) => `${keySource(key)}: ${inline(field)}`);
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
}

/** A string literal, in whichever quotes need fewer escapes, with invisible characters escaped. */
function quoted(text: string): string {
  const json = printable(JSON.stringify(text));
  if (text.split("'").length > text.split('"').length) return json;
  return `'${json.slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}
