import { camelCase } from 'lodash-es';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import {
  entriesOf,
  type Fields,
  fieldsAsJson,
  fieldsAsSource,
  fileName,
  levelAsJson,
  levelAsSource,
  settingsOf,
} from './level-export';
import { PACK_VERSION } from './pack';

/** The pack as a `.json` file, with one row of a map on each line. */
export function packJson(pack: Pack): string {
  const levels = pack.levels.map((level) =>
    levelAsJson(settingsInPack(level), level.map)
      .map((line) => `    ${line}`)
      .join('\n'),
  );
  const settings = fieldsAsJson(packSettings(pack));
  return ['{', ...settings, '  "levels": [', levels.join(',\n'), '  ]', '}', ''].join('\n');
}

/** The pack as one file for `src/levels/`, laid out as Prettier would. */
export function packSource(pack: Pack): string {
  return [
    "import type { Pack } from '../engine/pack';",
    '',
    `export const ${camelCase(packFileName(pack))}: Pack = {`,
    ...fieldsAsSource(packSettings(pack), '  '),
    '  levels: [',
    ...pack.levels.flatMap((level) => [
      '    {',
      ...levelAsSource(settingsInPack(level), level.map, '      '),
      '    },',
    ]),
    '  ],',
    '};',
    '',
  ].join('\n');
}

/** A file name without an extension. */
export function packFileName({ title }: Pack): string {
  return fileName('pack', title);
}

/** The value that `packJson` writes. */
export function packObject(pack: Pack): object {
  const levels = pack.levels.map((level) => ({
    ...Object.fromEntries(settingsInPack(level)),
    map: level.map,
  }));
  return { ...Object.fromEntries(packSettings(pack)), levels };
}

function packSettings({ title, author, rules, lives }: Pack): Fields {
  return entriesOf({ version: PACK_VERSION, title, author, rules, lives });
}

/** A level inside a pack needs no version. */
function settingsInPack(level: Level): Fields {
  return settingsOf(level).filter(([key]) => key !== 'version');
}
