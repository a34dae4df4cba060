import { build, type BuildOptions } from 'esbuild';
import { type Files, filesOf, IN_MEMORY, namesIn } from './files';

/** An ES module has no `require`, which bundled CommonJS packages use for Node's own modules. */
const DEFINE_REQUIRE = `import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);`;

const FOR_NODE = {
  ...IN_MEMORY,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // The server's packages are installed beside the command, and load only when it serves.
  external: ['fastify', '@fastify/*', 'socket.io', 'kysely', 'libsql', 'pg'],
} satisfies BuildOptions;

/** Builds cli.js, and in cli/ its chunks and the workers of the server and the arena. */
export async function buildCommand(): Promise<Files> {
  const [command, workers] = await Promise.all([
    build({
      ...FOR_NODE,
      entryPoints: { cli: 'src/cli/main.ts' },
      splitting: true,
      chunkNames: 'cli/[name]-[hash]',
      banner: { js: DEFINE_REQUIRE },
    }),
    // Each worker is one whole script, which `JobThread` keeps in memory.
    build({
      ...FOR_NODE,
      entryPoints: ['src/server', 'src/cli/arena'].flatMap((folder) =>
        namesIn(folder)
          .filter((name) => name.endsWith('.worker.ts'))
          .map((name) => `${folder}/${name}`),
      ),
      entryNames: 'cli/[name]',
      format: 'cjs',
      outExtension: { '.js': '.cjs' },
    }),
  ]);
  return new Map([...filesOf(command), ...filesOf(workers)]);
}
