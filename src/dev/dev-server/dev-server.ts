import { randomUUID } from 'node:crypto';
import { createServer, type ServerResponse } from 'node:http';
import { build, type BuildContext, context } from 'esbuild';
import { listen, MAX_PORT } from '../../cli/listen';
import { wholeNumber } from '../../cli/options';
import { fileNameOf, serveSite, type SiteFiles } from '../../server/http/site';
import { buildElement } from '../build/element';
import { editPage, IN_MEMORY } from '../build/files';
import { readFork } from '../build/fork';
import { buildSite, type Bundler, type PageOptions } from '../build/site';
import { errorPage } from './error-page';
import { watchSources } from './watch';

interface Build {
  id: string;
  site: SiteFiles;
}

/** The scripts in this folder run in the page under `npm start`. */
const DEV_FOLDER = 'src/page/live-reload';
const FOLLOW_LEVEL = '<script type="module" src="./follow-level.js"></script>';

/**
 * Returns a bundler that parses only the files that changed, unless its options have changed too.
 */
function incrementalBundler(): Bundler {
  let current: { key: string; context: BuildContext<PageOptions> } | undefined;
  return async (page) => {
    const entryPoints = [...page.entryPoints, `${DEV_FOLDER}/follow-level.ts`];
    const options: PageOptions = { ...page, entryPoints, minify: false, sourcemap: true };
    const key = JSON.stringify(options);
    if (current?.key !== key) {
      await current?.context.dispose();
      current = { key, context: await context(options) };
    }
    return current.context.rebuild();
  };
}

/** Builds the site or, if that fails, a page that shows the error. */
async function attemptBuild(bundler: Bundler, reloadScript: string): Promise<Build> {
  const id = randomUUID();
  const reload = `<script data-build="${id}">{${reloadScript}}</script>`;
  try {
    const site = await buildSite(await readFork(), bundler);
    return { id, site: editPage(site, (html) => withScripts(html, reload + FOLLOW_LEVEL)) };
  } catch (error) {
    const page = withScripts(errorPage(error as Error), reload);
    return { id, site: new Map([['index.html', Buffer.from(page)]]) };
  }
}

/** Puts scripts ahead of the page's own, even where an edit has left it without a head. */
function withScripts(html: string, scripts: string): string {
  const at = html.search(/<script|<\/head|<body|$/i);
  return html.slice(0, at) + scripts + html.slice(at);
}

/** Serves the latest build, and tells each open page when there is a newer one. */
export async function startDevServer(portFlag?: string): Promise<void> {
  const port = wholeNumber('--port', portFlag, 0, MAX_PORT);
  // The reload script is compiled once, so that no later error in the sources can break it.
  const { outputFiles } = await build({ ...IN_MEMORY, entryPoints: [`${DEV_FOLDER}/reload.ts`] });
  const bundler = incrementalBundler();
  const rebuild = (): Promise<Build> => attemptBuild(bundler, outputFiles[0].text);

  const pages = new Set<ServerResponse>();
  const announce = (page: ServerResponse, { id }: Build): void => {
    page.write(`retry: 500\ndata: ${id}\n\n`);
  };

  let latest = rebuild();
  /**
   * The previous build's scripts are kept, because a page may ask for them until it has reloaded.
   */
  let earlier: SiteFiles = new Map();
  let isQueued = false;
  watchSources(process.cwd(), () => {
    if (isQueued) return;
    isQueued = true;
    latest = latest.then(async ({ site }) => {
      isQueued = false;
      earlier = new Map([...site].filter(([name]) => name.endsWith('.js')));
      const next = await rebuild();
      for (const page of pages) announce(page, next);
      return next;
    });
  });

  const server = createServer(async (request, response) => {
    // embed.js is built on request, so that it doesn't slow each save. A failed build gives a 404.
    if (fileNameOf(request.url ?? '') === 'embed.js') {
      const element = readFork().then(buildElement);
      return serveSite(await element.catch(() => new Map()))(request, response);
    }
    // Waiting for a build under way means that no answer is stale.
    if (request.url !== '/dev/builds') {
      const { site } = await latest;
      return serveSite(new Map([...earlier, ...site]))(request, response);
    }
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    pages.add(response.on('close', () => pages.delete(response)));
    announce(response, await latest);
  });
  const url = await listen(server, port);
  await latest;
  console.log(`Gridchomp is at ${url} and reloads when you save (Ctrl+C stops it)`);
}
