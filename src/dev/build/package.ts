import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix, resolve } from 'node:path';
import { build } from 'esbuild';
import type TypeScript from 'typescript';
import { type Files, filesOf, IN_MEMORY } from './files';

const LIBRARY = 'src/embed/library/library.ts';
/** The sources of the types that package.json exports, and the name that each has in the package. */
const TYPE_ENTRIES = new Map([
  [LIBRARY, 'library'],
  ['src/embed/element-types.ts', 'element'],
]);
const IMPORTED_PATH =
  /(?<=^(?:(?:import|export) .*from|import|declare module) '|\bimport\(")[^'"]+/gm;

/** Builds library.js, which imports nothing, and if asked the types of all that package.json exports. */
export async function buildPackage({ withTypes }: { withTypes: boolean }): Promise<Files> {
  const result = await build({
    ...IN_MEMORY,
    entryPoints: [LIBRARY],
    // This takes each package's build that needs none of Node's modules, and so runs anywhere.
    platform: 'browser',
    target: 'es2022',
  });
  if (!withTypes) return filesOf(result);
  // A mechanic adds fields to types such as `Report` with `declare module`, and no type imports it.
  const additions = Object.keys(result.metafile.inputs).filter(
    (source) => source.startsWith('src/') && /^declare module/m.test(readFileSync(source, 'utf8')),
  );
  return new Map([...filesOf(result), ...emitTypes(additions)]);
}

/** Has TypeScript declare each entry, and then each file that those declarations import. */
function emitTypes(additions: readonly string[]): Files {
  const files: Files = new Map();
  const sources = new Set(TYPE_ENTRIES.keys());
  for (const source of sources) {
    const name = nameInPackage(source);
    const include = (imported: string): string => {
      sources.add(imported);
      // Node's rules for modules need the extension, which the sources leave out.
      return `./${posix.relative(posix.dirname(name), nameInPackage(imported))}.js`;
    };
    const declarations = declarationsOf(source).replace(IMPORTED_PATH, (path) => {
      if (path.startsWith('.')) return include(posix.join(source, '..', `${path}.ts`));
      throw new Error(
        `The published types would need "${path}". Mark what uses it in ${source} as @internal.`,
      );
    });
    const added = TYPE_ENTRIES.has(source)
      ? additions.map((one) => `import '${include(one)}';\n`)
      : [];
    files.set(`${name}.d.ts`, Buffer.from(added.join('') + declarations));
  }
  return files;
}

function nameInPackage(source: string): string {
  return TYPE_ENTRIES.get(source) ?? source.replace(/^src(.*)\.ts$/, 'types$1');
}

/** Declares one file by itself, which is several times as quick as compiling the whole project. */
function declarationsOf(fileName: string): string {
  // With `import`, Node would first scan the whole compiler for the names of its exports.
  const ts: typeof TypeScript = createRequire(resolve('package.json'))('typescript');
  const options = { fileName, compilerOptions: { strict: true, stripInternal: true } };
  return ts.transpileDeclaration(readFileSync(fileName, 'utf8'), options).outputText;
}
