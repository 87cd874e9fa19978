import { SITE } from "#data/site.data.ts";
import { url } from "#site.ts";

export const GET = () =>
  Response.json({
    id: url(),
    name: SITE.name,
    short_name: SITE.name,
    description: SITE.tagline,
    start_url: url(),
    scope: url(),
    display: "standalone",
    background_color: "#190e10",
    theme_color: "#190e10",
    icons: ["any", "maskable"].flatMap((purpose) =>
      [192, 512].map((size) => ({
        src: url(`icon-${size}.png`),
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  });
