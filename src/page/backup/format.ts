// Writes and reads the text of a backup. Nothing here changes what is stored.
import { truncate } from 'lodash-es';
import {
  type GenericSchema,
  getDotPath,
  isValiError,
  literal,
  looseObject,
  number,
  optional,
  parse as check,
  picklist,
  record,
  strictObject,
  string,
  unknown,
} from 'valibot';
import { digest } from '../../engine/digest';
import { isObject } from '../../formats/checks';
import { inKeyOrder } from '../../formats/key-order';
import { parse } from '../../formats/parse';
import { newerVersion } from '../../formats/settings';
import type { Versioned } from '../storage/stored';
import { type Part, PARTS } from './parts';

const FORMAT = 'gridchomp-backup';
const VERSION = 3;
const MOST_QUOTED = 100;
const NO_BACKUP = "This file isn't a Gridchomp backup.";

const wholeBackup = strictObject({
  format: literal(FORMAT),
  version: literal(VERSION),
  checksum: optional(string()),
  parts: record(string(), strictObject({ version: number(), data: unknown() })),
});
/** An earlier backup holds only levels, and its version is theirs. */
const levelsOnly = strictObject({ version: picklist([1, 2, 3]), myLevels: looseObject({}) });

/** Says why a text can't be restored. */
export class BadBackup extends Error {}

/** It has no spaces, so that it is no larger than what is stored. */
export function backupText(): string {
  const parts = Object.fromEntries(
    [...PARTS].map(([name, { stored }]) => [name, { version: stored.version, data: stored.get() }]),
  );
  const backup = { format: FORMAT, version: VERSION, checksum: checksumOf(parts), parts };
  return `${JSON.stringify(backup)}\n`;
}

/** Gives the data of each part that a backup has, in today's version, or throws `BadBackup`. */
export function readBackup(text: string): [Part, unknown][] {
  return Object.entries(partsIn(text)).map(([name, versioned]) => {
    const part = PARTS.get(name);
    if (!part) {
      throw new BadBackup(
        `The backup holds "${shortened(name)}", which this Gridchomp doesn't restore. Update Gridchomp.`,
      );
    }
    refuseNewer(`backup's "${name}" part`, versioned.version, part.stored.version);
    refuseInheritedKeys([name], versioned.data);
    return [part, orDamaged([name], () => part.stored.upgrade(versioned))];
  });
}

function partsIn(text: string): Record<string, Versioned> {
  if (text.trim() === '') throw new BadBackup('The file is empty.');
  const { value: parsed, slip } = parse(text);
  if (slip) {
    const wasBackup = text.includes(FORMAT) || text.includes('"myLevels"');
    const cause = `The backup is damaged or cut short. It is broken at line ${slip.line}, column ${slip.column}.`;
    throw new BadBackup(wasBackup ? cause : NO_BACKUP);
  }
  // The data is checked as it would be stored, where a number such as 1e999 becomes null.
  const value: unknown = JSON.parse(JSON.stringify(parsed ?? null));
  if (!isObject(value) || !(value.format === FORMAT || 'myLevels' in value)) {
    throw new BadBackup(NO_BACKUP);
  }
  refuseNewer('backup', value.version, VERSION);
  const checked = <T>(schema: GenericSchema<unknown, T>): T =>
    orDamaged([], () => check(schema, value, { abortEarly: true }));
  if (value.format !== FORMAT) {
    return { levels: { version: checked(levelsOnly).version, data: value.myLevels } };
  }
  const { checksum, parts } = checked(wholeBackup);
  refuseInheritedKeys(['parts'], value.parts);
  if (checksum !== undefined && checksum !== checksumOf(value.parts)) {
    throw new BadBackup('The backup is damaged: it has changed since it was saved.');
  }
  return parts;
}

/** It shows damage that leaves the JSON whole, such as a changed digit. Layout doesn't count. */
function checksumOf(parts: unknown): string {
  return digest(inKeyOrder(parts));
}

function refuseNewer(what: string, version: unknown, known: number): void {
  const newer = newerVersion(what, version, known);
  if (newer) throw new BadBackup(newer.message);
}

/** No record of ours has a key such as `constructor`, which every object seems to have already. */
function refuseInheritedKeys(path: string[], data: unknown): void {
  const key = isObject(data) && Object.keys(data).find((one) => one in Object.prototype);
  if (key) throw damaged([...path, key], 'No record has that name');
}

function damaged(path: string[], cause: string): BadBackup {
  return new BadBackup(
    `The backup is damaged at ${shortened(path.join('.'))}. ${shortened(cause)}.`,
  );
}

function orDamaged<T>(path: string[], read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!isValiError(error)) throw error;
    const [issue] = error.issues;
    throw damaged([...path, getDotPath(issue) ?? []].flat(), issue.message);
  }
}

function shortened(text: string): string {
  return truncate(text, { length: MOST_QUOTED });
}
