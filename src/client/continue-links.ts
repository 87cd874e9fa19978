import { playUrl } from "#site.ts";
import { $shelf } from "#state/shelf/shelf.ts";

$shelf.subscribe((shelf) => {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-continue]")) {
    const latest = shelf?.labels.find(
      ({ kind, deleted }) => kind === link.dataset.continue && !deleted,
    );
    // The styles hide an empty link without removing its box, so that nothing shifts.
    link.toggleAttribute("data-empty", !latest);
    if (!latest?.kind) continue;
    link.href = playUrl(latest.kind, latest.id);
    link.textContent = `${latest.over ? "Read" : "Continue"} ${latest.title}`;
  }
});
