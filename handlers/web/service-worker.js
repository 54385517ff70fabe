// Opens the page without the network, and shows pushed notices. It keeps only the page's own files, and never an answer
// of the API, so nothing here is private. The server puts `release` before this script: see app.go.

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);

/** lib/worker.js fills it too. */
const openCache = () => caches.open("files");
/** Under this name the cache lists the files of the release that was activated last. */
const listName = "/assets/list";
const optional = [release.rest, ...release.catalogues, ...release.briefs];
const files = [...release.needed, ...optional];

/** @param {string} address */
const withoutVersion = (address) => address.split(/[.?]/)[0];

/** @param {Request} request */
const addressOf = ({ url }) => url.slice(location.origin.length);

/** A release is installed whole or not at all. Of the optional files it takes those that this browser has used. */
async function install() {
  const cache = await openCache();
  const kept = (await cache.keys()).map(addressOf);
  const used = optional.filter((address) => kept.map(withoutVersion).includes(withoutVersion(address)));
  await cache.addAll([...release.needed, ...used].filter((address) => !kept.includes(address)));
  await worker.skipWaiting();
}

/** The previous release's files stay, as its pages may still be open. */
async function activate() {
  const cache = await openCache();
  const previous = (await (await cache.match(listName))?.json()) ?? [];
  const wanted = [...files, ...previous, listName];
  await cache.put(listName, Response.json(files));
  for (const request of await cache.keys()) if (!wanted.includes(addressOf(request))) await cache.delete(request);
  await worker.clients.claim();
}

/** @param {string} address */
async function fileAt(address) {
  const cache = await openCache().catch(() => undefined);
  const kept = await cache?.match(address, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(address).catch(() => Response.error());
  if (response.ok) {
    if (files.includes(address)) await cache?.put(address, response.clone()).catch(() => {}); // the disk may be full
    return response;
  }
  // The server may have moved on to a release that this worker's page could never start.
  if (response.status === 404) await worker.registration.update().catch(() => {});
  if (!release.briefs.includes(address)) return response;
  // Another language is better than an empty page.
  const others = await Promise.all(release.briefs.map((other) => cache?.match(other, { ignoreVary: true })));
  return others.find(Boolean) ?? response;
}

/** @param {string} path */
const isScreen = (path) => release.screens.includes(path) || /^\/(g\/|t\/|puzzles\/|@|%40)[^/]+$/.test(path);

worker.addEventListener("install", (event) => {
  // Where the browser can, the API's requests don't wait for this worker to wake.
  const routed = Reflect.get(event, "addRoutes")?.call(event, {
    condition: { urlPattern: "/v1/*" },
    source: "network",
  });
  event.waitUntil(Promise.all([install(), routed?.catch(() => {})]));
});
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  event.source?.postMessage({ release: release.id });
  // A first visit goes without the other screens. A later page asks for them by naming its language.
  const catalogue = release.catalogues.find((address) => address.includes(`/${event.data.language}.`));
  if (catalogue) event.waitUntil(Promise.all([release.rest, catalogue].map(fileAt)));
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { origin, pathname } = new URL(url);
  if (method !== "GET" || origin !== location.origin) return;
  const art = release.needed.find((address) => address.startsWith(`${pathname}?`));
  if (mode === "navigate" && isScreen(pathname))
    event.respondWith(new Response(release.page, { headers: release.headers }));
  else if (art || pathname.startsWith("/assets/")) event.respondWith(fileAt(art ?? pathname));
});

/** @param {{title: string, body?: string, url?: string, tag?: string, lang?: string, badge?: number}} notice */
async function show({ title, body, url = "/", tag, lang, badge }) {
  // Without `renotify`, a notice that replaces another would come in silence.
  const options = { body, tag, lang, renotify: Boolean(tag), icon: "/art/icon-192.png", data: { url } };
  await worker.registration.showNotification(title, options);
  if (badge !== undefined) await navigator.setAppBadge?.(badge).catch(() => {});
}

/** @param {string} path */
async function open(path) {
  const { origin, pathname, href } = new URL(path, location.origin);
  if (origin !== location.origin) return;
  const pages = await worker.clients.matchAll({ type: "window" });
  const there = pages.find((page) => new URL(page.url).pathname === pathname);
  await (there ? there.focus() : worker.clients.openWindow(href));
}

worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json() ?? { title: "tigergoat" })));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data?.url ?? "/"));
});
