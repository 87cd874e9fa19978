/** Prerenders the next chapter as the reader nears the end of this one, and any other on hover or touch. */
export const SPECULATION_RULES = JSON.stringify({
  prerender: [
    { where: { selector_matches: "a[rel=next][data-near]" }, eagerness: "immediate" },
    {
      where: { selector_matches: "a[rel=prev], [data-part~=contents] > li > a" },
      eagerness: "moderate",
    },
  ],
});
