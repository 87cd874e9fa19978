export const layoutShifts = (page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map(({ value, sources }) => ({
      value,
      moved: sources.map(
        ({ node, previousRect: from, currentRect: to }) =>
          `“${node?.textContent.slice(0, 40)}” from ${from.x}, ${from.y} to ${to.x}, ${to.y}`,
      ),
    }));
  });

/** Sets every page in the fallback fonts, so that no font arrives while it is being measured. */
export const keepFallbackFonts = (page) =>
  page.addInitScript(() => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync(
      `:root { --serif: "Alegreya on Times" !important; --display: "Cormorant on Times" !important }`,
    );
  });
