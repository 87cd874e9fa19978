/** Has the browser prepare the next chapter as the end of this one nears, and any other as it is reached for. */
export const SPECULATION_RULES = JSON.stringify({
  prerender: [
    { where: { selector_matches: "a[rel=next][data-near]" }, eagerness: "immediate" },
    {
      where: { selector_matches: "a[rel=prev], [data-part~=contents] > li > a" },
      eagerness: "moderate",
    },
  ],
});
