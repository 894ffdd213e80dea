// Keeps one whole version of the site in a cache. FILES maps each file to its hash, and VERSION
// names the set; the build fills in both.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Projects under one github.io name share an origin, so the scope is part of the cache's name.
const PREFIX = `horsepath ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** A file whose name holds its hash is taken from an older version if that has it.
 * @param {string} file @param {string[]} older */
async function obtain(file, older) {
  const isVersioned = file.startsWith("assets/");
  for (const cacheName of isVersioned ? older : []) {
    const kept = await caches.match(file, { cacheName });
    if (kept) return kept;
  }
  // With `integrity`, a file that is cut short, or left from another deploy, is an error.
  const response = await fetch(file, {
    integrity: FILES[file],
    cache: isVersioned ? "default" : "no-cache",
  });
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  return response;
}

async function install() {
  const older = await ownCaches();
  const files = Object.keys(FILES);
  const responses = await Promise.all(files.map((file) => obtain(file, older)));
  try {
    const cache = await caches.open(CACHE);
    await Promise.all(files.map((file, at) => cache.put(file, responses[at])));
  } catch (error) {
    if (!older.includes(CACHE)) await caches.delete(CACHE);
    throw error;
  }
}

async function activate() {
  for (const name of await ownCaches()) if (name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0];
  const file = path.slice(worker.registration.scope.length) || "index.html";
  if (!path.startsWith(worker.registration.scope) || !(file in FILES)) return;
  const cached = caches.match(file, { cacheName: CACHE }).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
