// The service worker. It keeps one whole version of the files, so that Fathom starts with no network.
// A new version is fetched in the background, and used from the next load. Saves are not kept here.

/** `tools/web` fills these two in. */
const VERSION = 'the version';
const FILES = ['the files'];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** One web host may have several copies of Fathom, in different folders. */
const FAMILY = `fathom ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function fetchAll() {
  const cache = await caches.open(CACHE);
  await cache.addAll(['.', ...FILES].map((name) => new Request(name, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  // Some hosts lead from index.html to its folder, and a page may not come from such an answer.
  return kept?.redirected ? new Response(kept.body, kept) : kept ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(fetchAll()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
