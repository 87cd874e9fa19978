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
