// Keeps one whole release in a cache of its own, so that the arcade plays with no network.
"use strict";

const release = null; // tools/build.py gives the version and the list of files

const PREFIX = `night-arcade ${registration.scope} `; // two copies may share an origin
const CACHE = PREFIX + release.version;
const PAGE = "./";

async function download(file) {
  // A hashed name always means the same bytes, so an earlier release's copy will do.
  const kept = file.startsWith("assets/") && (await caches.match(file));
  const response = kept || (await fetch(file, { cache: "no-cache" }));
  if (!response.ok) throw new Error(`Could not fetch ${file}`);
  const body = await response.blob();
  if (file === PAGE && !(await body.text()).includes(release.version)) {
    throw new Error("The page belongs to another release");
  }
  return [file, new Response(body, { headers: { "Content-Type": body.type } })];
}

// If any file fails, so does the install, and the release before this one stays in use.
async function install() {
  const files = await Promise.all([PAGE, ...release.files].map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((entry) => cache.put(...entry)));
  await skipWaiting(); // open pages are not reloaded, and still find their files in the old cache
}

async function answer(request) {
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && (path === "" || path === "index.html");
  const current = await caches.match(isPage ? PAGE : request, { cacheName: CACHE });
  return current || (!isPage && (await caches.match(request))) || fetch(request);
}

// Old caches go once the only page that is open belongs to this release.
async function tidy(pageVersion) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter((page) => page.url.startsWith(registration.scope));
  const isUpdating = registration.installing || registration.waiting;
  if (pageVersion !== release.version || ours.length > 1 || isUpdating) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(tidy(event.data)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(registration.scope)) {
    event.respondWith(answer(request));
  }
});
