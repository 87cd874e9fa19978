import { PrecacheController, type PrecacheEntry } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** Every file of this deploy, put here by the build. */
declare const FILES: PrecacheEntry[];

const base = new URL(self.registration.scope).pathname;
// One origin serves all of an owner's sites, so this is the only cache ever opened.
const cacheName = `two-midnights:${base}:site`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(FILES);

self.addEventListener("install", (event) => void precache.install(event));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/**
 * An older deploy's files outlive its worker, because a page that is still open may ask for them.
 * They go once a freshly loaded page is the only one open and no newer deploy is on its way.
 */
async function tidy(event: ExtendableMessageEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window" });
  const { installing, waiting } = self.registration;
  if (pages.length === 1 && !installing && !waiting) await precache.activate(event);
}

self.addEventListener("message", (event) => {
  if (event.data === "update") void self.skipWaiting();
  if (event.data === "loaded") event.waitUntil(tidy(event));
});

async function respond(request: Request, { origin, pathname }: URL): Promise<Response> {
  const file = origin + pathname.replace(/\/$/, "/index.html");
  const cached = await caches.match(precache.getCacheKeyForURL(file) ?? file, {
    cacheName,
    ignoreVary: true,
  });
  if (cached) return cached;
  if (precache.getCacheKeyForURL(`${file}/index.html`))
    return Response.redirect(request.url.replace(/[?#]|$/, "/$&"));
  try {
    return await fetch(request);
  } catch (error) {
    const lost = request.mode === "navigate" && (await precache.matchPrecache("404.html"));
    if (lost) return new Response(lost.body, { status: 404, headers: lost.headers });
    throw error;
  }
}

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method === "GET" && url.href.startsWith(self.registration.scope))
    event.respondWith(respond(event.request, url));
});
