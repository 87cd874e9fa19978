import { hashOf } from "./inline-scripts.ts";

const STYLE = /<style>(.*?)<\/style>/gs;

/**
 * Joins a page's inline styles into one at the end of its head, and allows that in its content
 * security policy. Astro writes dozens, of which one is in the body, where it restyles the whole page.
 * Its own list of hashes leaves out the styles that an MDX file imports.
 */
export function joinStyles(html: string): string {
  const css = [...html.matchAll(STYLE)].map(([, rules]) => rules).join("");
  return html
    .replace(STYLE, "")
    .replace(/style-src [^;]*/, `style-src 'self' '${hashOf(css)}'`)
    .replace("</head>", () => `<style>${css}</style></head>`);
}
