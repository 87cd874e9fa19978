import { readFileSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

/** The base path that a built site was made for. */
export const baseOf = (dist: string): string =>
  (JSON.parse(readFileSync(join(dist, "manifest.webmanifest"), "utf8")) as { scope: string }).scope;

/** sirv throws on a range that runs backwards, and misreads other forms. HTTP lets us ignore them. */
function isPlainRange(range = ""): boolean {
  const [, from, to] = /^bytes=(\d+)-([1-9]\d*)?$/.exec(range) ?? [];
  return Number(from) <= Number(to ?? Infinity);
}

/** Serves a built site under its base path, as GitHub Pages would. */
export function siteHandler(dist: string): RequestListener {
  const base = baseOf(dist);
  // `dev` looks for each file when it is asked for, so one that a rebuild removed is only a 404.
  const files = sirv(dist, { etag: true, dev: true });
  const notFound = readFileSync(join(dist, "404.html"));
  return (request, response) => {
    const address = request.url ?? "/";
    const path = address.replace(/\?.*/, "");
    const lost = () =>
      void response.writeHead(404, { "content-type": "text/html; charset=utf-8" }).end(notFound);
    const redirect = (location: string) => response.writeHead(302, { location }).end();
    if (!path.startsWith(base))
      return path === "/" || `${path}/` === base ? redirect(base) : lost();
    if (/^(\/[\w-]+)+$/.test(path)) return redirect(address.replace(path, `${path}/`));
    if (!isPlainRange(request.headers.range)) delete request.headers.range;
    request.url = address.slice(base.length - 1);
    files(request, response, lost);
  };
}

export const serve = (handler: RequestListener, port: number, host: string): Promise<Server> =>
  new Promise((resolve, reject) => {
    const server = createServer(handler);
    server.once("error", reject).listen(port, host, () => resolve(server));
  });
