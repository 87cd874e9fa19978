import { whyNotRelay } from "../sync/addresses.ts";

/** Where the site will live, from the BASE_PATH and SITE_URL settings. */
export function locationFrom(env: Record<string, string | undefined>): {
  base: string;
  site: string;
} {
  const address = env.SITE_URL?.trim() || "http://localhost:4321";
  if (!/^https?:\/\//.test(address) || !URL.canParse(address))
    throw new Error(
      `SITE_URL must be a full address such as https://example.github.io, not “${address}”.`,
    );
  const { origin, pathname } = new URL(address);
  const path = env.BASE_PATH?.trim() || pathname;
  const folders = path.split("/").filter(Boolean);
  if (folders.some((folder) => !/^[\w.~-]+$/.test(folder) || /^\.+$/.test(folder)))
    throw new Error(
      `BASE_PATH must be a path of letters, digits and . _ ~ - such as /two-midnights/, not “${path}”.`,
    );
  return { base: ["", ...folders, ""].join("/"), site: origin };
}

/** The relay that the site's owner has named in the RELAY_URL setting, if any. */
export function relayFrom(env: Record<string, string | undefined>): string | undefined {
  const relay = env.RELAY_URL?.trim();
  if (!relay) return undefined;
  const why = whyNotRelay(relay);
  if (why) throw new Error(`RELAY_URL cannot be “${relay}”. ${why}`);
  if (relay.startsWith("ws:") && locationFrom(env).site.startsWith("https:"))
    throw new Error(`RELAY_URL must begin wss:// on an HTTPS site, and is “${relay}”.`);
  return relay;
}

/** Where the owner edits `file` on GitHub. Only a workflow's environment says which repository that is. */
export function editUrlFrom(
  env: Record<string, string | undefined>,
  file: string,
): string | undefined {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_REF_NAME: branch } = env;
  if (!server || !repository || !branch) return undefined;
  const path = `${branch}/${file}`.split("/").map(encodeURIComponent).join("/");
  return `${server}/${repository}/edit/${path}`;
}
