import { pathToFileURL } from 'node:url';
import { isObject, quote } from '../../formats/checks';
import type { Side } from './job';

const EXAMPLES: Record<Side, string> = {
  bot: 'export default function (game) { … }',
  ghosts: 'export default function (game, index) { … }',
};

/** Runs an ES or CommonJS module, and gives its default export. Throws unless that is a function. */
export async function loadFunction(file: string, side: Side): Promise<unknown> {
  const exported: Record<string, unknown> = await import(pathToFileURL(file).href);
  const given = exported.default;
  if (typeof given === 'function') return given;
  // A compiler that writes CommonJS puts the default export in `exports.default`.
  if (isObject(given) && typeof given.default === 'function') return given.default;

  const named = { ...exported, ...(isObject(given) && given) };
  const name = Object.keys(named).find((key) => typeof named[key] === 'function');
  const advice = file.endsWith('.cjs')
    ? `module.exports = ${name ?? 'yourFunction'}`
    : name === undefined
      ? EXAMPLES[side]
      : `export default ${name}`;
  // Node gives an empty object for a CommonJS file that exports nothing.
  const isMissing = given === undefined || (isObject(given) && Object.keys(given).length === 0);
  throw new Error(
    isMissing
      ? `It has no default export. Write: ${advice}`
      : `Its default export is ${quote(given)}, not a function. Write: ${advice}`,
  );
}
