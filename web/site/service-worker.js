// Serves the site from a cache that holds one whole version of it.

/**
 * The build fills this in, so that any change to the site changes this file, which is how a
 * browser learns of it.
 *
 * @type {{ version: string, files: Record<string, string> }} Each file has its hash.
 */
const BUILD = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Caches belong to the whole origin, where there may be other copies of the site.
const CACHE_PREFIX = `noughts ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD.version;
// The page names the module that is for other browsers.
const UNUSED = `workers/${new URL(location.href).searchParams.get("unused")}`;
const FILES = Object.keys(BUILD.files).filter((file) => !file.startsWith(UNUSED));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("message", (event) => event.waitUntil(stopWaitingIfAlone()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const file = address.slice(SCOPE.length) || "index.html";
  if (FILES.includes(file)) event.respondWith(respond(file, event.request));
});

/** Nothing is stored until every file has arrived. */
async function install() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
}

/**
 * Rejects unless the file is this version's. The browser's own copy will do if it has the right hash.
 *
 * @param {string} file
 */
async function download(file) {
  /** @param {RequestCache} cache */
  const from = (cache) => fetch(file, { cache, integrity: BUILD.files[file] });
  const response = await from("force-cache").catch(() => from("reload"));
  // Some hosts redirect index.html to its folder, and a page can't be served from a redirect.
  return new Response(await response.blob(), response);
}

/** A page has said that it can reload. Any other tab may still need the old version's scripts. */
async function stopWaitingIfAlone() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(SCOPE)).length <= 1) await worker.skipWaiting();
}

async function takeOver() {
  const names = await caches.keys();
  const outdated = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function respond(file, request) {
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
