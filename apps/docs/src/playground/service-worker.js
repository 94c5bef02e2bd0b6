// Keeps the workbench's own files, so that it runs with no connection. It never sees the visitor's data.
// The build puts SITE before this script.
/* global SITE, self, caches, fetch, URL */
const CACHE = `chimap-${SITE.version}`;

self.addEventListener("install", (event) =>
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(SITE.files))),
);

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  for (const name of await caches.keys()) if (name.startsWith("chimap-") && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

self.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  const path = pathname === "/playground" ? "/playground.html" : pathname;
  if (!SITE.files.includes(path)) return;
  const stored = () => caches.match(path, { cacheName: CACHE, ignoreVary: true });
  // An asset's name changes with its contents. The page's does not, so a newer one is looked for first.
  if (path.startsWith("/assets/")) event.respondWith(stored().then((found) => found ?? fetch(event.request)));
  else event.respondWith(fetch(event.request).catch(stored));
});
