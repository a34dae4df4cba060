/// <reference lib="webworker" />
// Keeps a whole copy of each deployment that an open page may need. See docs/offline.md.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in: the site's hash, and each file's URL with the hash of its bytes. */
declare const VERSION: string;
declare const FILES: Record<string, string>;
/** The build fills this in from src/site.ts. */
declare const STORAGE_NAME: string;

const { scope } = self.registration;
/** All the sites of an origin share its caches, so ours have this one's name and place. */
const PREFIX = `${encodeURIComponent(STORAGE_NAME)} ${scope} `;
const CACHE = PREFIX + VERSION;
/** How long a page waits for a slow network before it opens from the copy. */
const PATIENCE_MS = 3000;
/** Other folders belong to the server (api/, socket.io/) or to other sites. */
const OWN_FILE = /^(audio\/)?[^/]+\.\w+$/;
/** Few visitors need this file, so it joins the copy only once a page has asked for it. */
const ELEMENT = 'embed.js';
/** Every deployment's worker has this in its text, which tells it from another app's file. */
const SIGNATURE = 'The service worker of a Gridchomp site';

// Taking over at once is safe, since an older page's URLs still lead to its own files.
self.oninstall = (event) => event.waitUntil(storeCopy().then(() => self.skipWaiting()));
self.onactivate = (event) => event.waitUntil(self.clients.claim());

self.onmessage = (event) => {
  if (event.data !== 'stored?') return;
  event.waitUntil(restoreCopy().then(() => event.source?.postMessage('stored')));
};

self.onfetch = (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (request.mode !== 'navigate') {
    if (path === ELEMENT) event.respondWith(elementFor(request));
    else if (OWN_FILE.test(path)) event.respondWith(fileFor(request));
  } else if (path === '' || path === 'index.html') {
    event.respondWith(pageFor(request));
    event.waitUntil(dropOldCopies(event.resultingClientId));
  } else {
    event.waitUntil(leaveIfReplaced());
  }
};

/** Stores nothing unless every file arrives, and is this deployment's. */
async function storeCopy(): Promise<void> {
  const download = async (url: string, integrity = ''): Promise<Response> => {
    const response = await fetch(url, { cache: 'no-cache', integrity });
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    return response;
  };
  const page = await download(scope);
  if (!(await isOwnPage(page))) throw new Error('The page is of another deployment.');
  const urls = Object.keys(FILES);
  const files = await Promise.all(urls.map((url) => download(url, FILES[url])));

  // Caches are listed by age, and a deployment that was rolled back to is the newest again.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(urls.map((url, index) => cache.put(url, files[index])));
  // The page goes in last: a copy that has it is whole.
  await cache.put(scope, page);
}

/** A server may write its address into the page, so the page has no fixed hash. */
async function isOwnPage(page: Response): Promise<boolean> {
  return (await page.clone().text()).includes(`?v=${VERSION}`);
}

/** Removes the worker and its copies once the host serves another app in the site's place. */
async function leaveIfReplaced(): Promise<void> {
  if (!(await isReplaced().catch(() => false))) return;
  await Promise.all((await copyNames()).map((name) => caches.delete(name)));
  // The other app's own worker may be on its way in, and shares the registration.
  const { installing, waiting } = self.registration;
  if (!installing && !waiting) await self.registration.unregister();
}

/** Whether this script is gone from the host. A host that errs or refuses may still have it. */
async function isReplaced(): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const script = await fetch(self.location.href, { cache: 'no-cache', signal });
  if (!script.ok) return [404, 410].includes(script.status);
  return !(await script.text()).includes(SIGNATURE);
}

/** Another site of this origin may have cleared every cache, ours included. */
async function restoreCopy(): Promise<void> {
  if (!(await stored(scope, CACHE))) await storeCopy();
}

/** Older copies go when a page opens and no other is left that could need them. */
async function dropOldCopies(openingId: string): Promise<void> {
  // This waits until the page has opened, and so has replaced the one that it reloads.
  await self.clients.get(openingId);
  const pages = await self.clients.matchAll();
  if (pages.some(({ id }) => id !== openingId)) return;
  const names = await copyNames();
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The network comes first, so each visit gets the newest deployment. */
async function pageFor(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const checked = fresh.then(async (page) => {
    if (!(await isOwnPage(page))) await leaveIfReplaced();
    return page;
  });
  const tooLate = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([checked, tooLate]).catch(() => null);
  if (response && response.status < 500) return response;
  return (await stored(scope, CACHE)) ?? fresh;
}

async function elementFor(request: Request): Promise<Response> {
  const fresh = await fetch(request, { cache: 'no-cache' }).catch(() => Response.error());
  if (!fresh.ok) return (await stored(ELEMENT, CACHE)) ?? fresh;
  const keep = async (): Promise<void> => {
    if (await caches.has(CACHE)) await (await caches.open(CACHE)).put(ELEMENT, fresh.clone());
  };
  // If the disk is full, the page still gets the file.
  await keep().catch(() => {});
  return fresh;
}

async function fileFor(request: Request): Promise<Response> {
  for (const name of (await copyNames()).reverse()) {
    const file = await stored(request.url, name);
    if (file) return file;
  }
  return fetch(request);
}

/** Lists the site's caches, the oldest first. */
async function copyNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

function stored(url: string, cacheName: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true });
}

export {};
