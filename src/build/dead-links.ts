import { closest } from "fastest-levenshtein";
import { readdirSync } from "node:fs";
import { unescape } from "node:querystring";
import { mistake } from "../data/mistakes.ts";
import { readText } from "../data/yaml.ts";
import type { DeadLink, Page } from "./pages.ts";

/** An address as a YAML file in its book's folder writes it: `/game/gift/#winning` is `gift#winning`. */
const asRule = (address: string) => address.replace(/^\/[^/]+\//, "").replace("/#", "#");

/** The error for a dead link, at the line of content/ that wrote it, with the nearest address that exists. */
export function deadLinkError({ path, href }: DeadLink, pages: Page[], base: string): Error {
  const written = unescape(href.startsWith(base) ? href.slice(base.length - 1) : href);
  const addresses = pages.flatMap((page) => [
    `/${page.path}`,
    ...[...page.document.querySelectorAll("main [id]")].map(({ id }) => `/${page.path}#${id}`),
  ]);
  const [folder] = path.split("/");
  const meant = written.startsWith("#")
    ? `/${path}${written}`
    : written.replace(/^(?!\/)/, `/${folder}/`);
  const nearest = closest(meant.replace(/\.mdx?/, "/"), addresses);

  for (const name of readdirSync("content", { recursive: true, encoding: "utf8" }).sort()) {
    if (!/\.(mdx?|yaml)$/.test(name)) continue;
    const file = `content/${name.replaceAll("\\", "/")}`;
    const isYaml = file.endsWith(".yaml");
    if (isYaml && file.split("/")[1] !== written.split("/")[1]) continue;
    const [wrong, right] = isYaml ? [asRule(written), asRule(nearest)] : [written, nearest];
    const lines = readText(file).split("\n");
    const line = lines.findIndex((text) => text.split(/[\s()"']/).includes(wrong)) + 1;
    if (line) return mistake(file, line, `“${wrong}” leads nowhere. Did you mean “${right}”?`);
  }
  return new Error(
    `/${path} links to ${written}. Put back the chapter or the anchor of that name.`,
  );
}
