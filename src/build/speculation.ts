/** Has the browser prepare the next chapter once its link is in view, and any other as it is reached for. */
export const SPECULATION_RULES = JSON.stringify({
  prerender: [
    { where: { selector_matches: "a[rel=next]" }, eagerness: "eager" },
    { where: { selector_matches: "a[rel=prev], .contents > li > a" }, eagerness: "moderate" },
  ],
});
