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
 * They are deleted once a newly loaded page is the only one open and no newer worker is pending.
 */
async function deleteOldFiles(event: ExtendableMessageEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window" });
  const { installing, waiting } = self.registration;
  if (pages.length === 1 && !installing && !waiting) await precache.activate(event);
}

/** Any site on the origin can delete the cache, and Workbox fills it only while installing. */
async function restore(): Promise<"whole" | "restored"> {
  const cache = await caches.open(cacheName);
  const cachedUrls = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, key]) => !cachedUrls.has(key));
  for (const [url, key] of missing) {
    const response = await fetch(url, { cache: "reload" });
    if (!response.ok) throw new Error(`${url} is gone.`);
    // A navigation rejects a response that was redirected. A new Response drops that flag.
    await cache.put(key, new Response(response.body, response));
  }
  return missing.length ? "restored" : "whole";
}

async function checkCopy(event: ExtendableMessageEvent): Promise<void> {
  await deleteOldFiles(event);
  event.ports[0]?.postMessage(await restore().catch(() => "incomplete"));
}

self.addEventListener("message", (event) => {
  // Pages of the first release send the string "update" in place of SKIP_WAITING.
  if (event.data.type === "SKIP_WAITING" || event.data === "update") void self.skipWaiting();
  if (event.data.type === "LOADED") event.waitUntil(checkCopy(event));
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
    const notFoundPage = request.mode === "navigate" && (await precache.matchPrecache("404.html"));
    if (notFoundPage)
      return new Response(notFoundPage.body, { status: 404, headers: notFoundPage.headers });
    throw error;
  }
}

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method === "GET" && url.href.startsWith(self.registration.scope))
    event.respondWith(respond(event.request, url));
});
