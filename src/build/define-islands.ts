const DEFINITION =
  /<script>(?:(?!<\/script>).)*?customElements\.define\("astro-island".*?<\/script>/s;

/**
 * Moves the script that defines Astro's islands ahead of the first one. Astro writes it beside
 * whichever island it renders first, and any island above that waits for all of the page's scripts.
 */
export function defineIslandsFirst(html: string): string {
  const script = DEFINITION.exec(html)?.[0] ?? "";
  return html.replace(script, "").replace("<astro-island", (tag) => script + tag);
}
