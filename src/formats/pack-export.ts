import type { Pack } from '../engine/pack';
import { asJson, asSource, fileName, levelObject } from './level-export';
import { PACK_VERSION } from './pack';

/** The pack as it is written. A level inside a pack needs no version. */
export function packObject({ title, author, rules, lives, levels }: Pack): object {
  const written = levels.map((level) => ({ ...levelObject(level), version: undefined }));
  return { version: PACK_VERSION, title, author, rules, lives, levels: written };
}

/** The pack as a `.json` file, with one row of a map on each line. */
export function packJson(pack: Pack): string {
  return `${asJson(packObject(pack))}\n`;
}

/** The pack as one file for `src/levels/`. */
export function packSource(pack: Pack): string {
  return asSource('Pack', packFileName(pack), packObject(pack));
}

/** A file name without an extension. */
export function packFileName({ title }: Pack): string {
  return fileName('pack', title);
}
