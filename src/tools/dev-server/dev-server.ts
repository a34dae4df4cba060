import { randomUUID } from 'node:crypto';
import { createServer, type ServerResponse } from 'node:http';
import { listen, MAX_PORT } from '../../cli/listen';
import { wholeNumber } from '../../cli/options';
import { serveSite, type Site } from '../../cli/site';
import { errorPage } from './error-page';
import { watchSources } from './watch';

export interface DevOptions {
  root: string;
  port?: string;
  /** src/page/dev/reload.ts, compiled once, so that no later error can take it away. */
  reloadScript: string;
  build: () => Promise<Site>;
}

interface Build {
  id: string;
  site: Site;
}

const FOLLOW_LEVEL = '<script type="module" src="./follow-level.js"></script>';

async function attemptBuild({ build, reloadScript }: DevOptions): Promise<Build> {
  const id = randomUUID();
  const reload = `<script data-build="${id}">{${reloadScript}}</script>`;
  try {
    const site = new Map(await build());
    const html = new TextDecoder().decode(site.get('index.html'));
    return { id, site: site.set('index.html', withScripts(html, reload + FOLLOW_LEVEL)) };
  } catch (error) {
    return { id, site: new Map([['index.html', withScripts(errorPage(error as Error), reload)]]) };
  }
}

/** Puts scripts ahead of the page's own, even where an edit has left it without a head. */
function withScripts(html: string, scripts: string): Buffer {
  const at = html.search(/<script|<\/head|<body|$/i);
  return Buffer.from(html.slice(0, at) + scripts + html.slice(at));
}

/** Serves the latest build, and tells each open page when there is a newer one. */
export async function startDevServer(options: DevOptions): Promise<void> {
  const port = wholeNumber('--port', options.port, 0, MAX_PORT);
  const pages = new Set<ServerResponse>();
  const announce = (page: ServerResponse, { id }: Build): void => {
    page.write(`retry: 500\ndata: ${id}\n\n`);
  };

  let latest = attemptBuild(options);
  let isQueued = false;
  watchSources(options.root, () => {
    if (isQueued) return;
    isQueued = true;
    latest = latest.then(async () => {
      isQueued = false;
      const build = await attemptBuild(options);
      for (const page of pages) announce(page, build);
      return build;
    });
  });

  const server = createServer(async (request, response) => {
    // Waiting for a build under way means that no answer is stale.
    if (request.url !== '/dev/builds') return serveSite((await latest).site)(request, response);
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    pages.add(response.on('close', () => pages.delete(response)));
    announce(response, await latest);
  });
  const url = await listen(server, port);
  await latest;
  console.log(`Gridchomp is at ${url} and reloads when you save (Ctrl+C stops it)`);
}
