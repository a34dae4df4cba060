import { parse } from 'node:path';
import { build } from 'esbuild';
import { type Files, filesOf, IN_MEMORY, namesIn } from './files';

/** An ES module has no `require`, which bundled CommonJS packages use for Node's own modules. */
const DEFINE_REQUIRE = `import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);`;

/** Builds cli.js, and in cli/ its chunks and the server's worker threads. */
export async function buildCommand(): Promise<Files> {
  const workers = namesIn('src/server')
    .filter((name) => name.endsWith('.worker.ts'))
    .map((name) => ({ in: `src/server/${name}`, out: `cli/${parse(name).name}` }));
  const result = await build({
    ...IN_MEMORY,
    entryPoints: [{ in: 'src/cli/main.ts', out: 'cli' }, ...workers],
    splitting: true,
    chunkNames: 'cli/[name]-[hash]',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    banner: { js: DEFINE_REQUIRE },
    // The server's packages are installed beside the command, and load only when it serves.
    external: ['fastify', '@fastify/*', 'socket.io', 'kysely', 'libsql', 'pg'],
  });
  return filesOf(result);
}
