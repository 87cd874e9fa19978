import type { FunctionComponent } from "preact";
import { range } from "#rules/dice.ts";

export const ART_SIZE = { width: 478, height: 190 };

const ARTS = import.meta.glob<FunctionComponent>("../*/CoverArt.tsx", {
  import: "CoverArt",
  eager: true,
});

/** For a book with no art of its own: the site's two half moons, among stars. */
const Moons = () => (
  <>
    <radialGradient id="moonlight" r="0.75">
      <stop stop-color="#0b555c" />
      <stop offset="1" stop-color="#031a20" />
    </radialGradient>
    <path fill="url(#moonlight)" d="M0 0h478v190H0z" />
    {range(1, 60).map((star) => (
      <circle
        cx={(star * star * 37) % 478}
        cy={(star * 71) % 190}
        r={0.5 + (star % 3) * 0.35}
        fill="#dcf7f2"
      />
    ))}
    <circle cx="239" cy="95" r="62" fill="#052a30" stroke="#15575e" />
    <path d="M234 45a50 50 0 0 0 0 100z" fill="#e9b872" />
    <path d="M244 45a50 50 0 0 1 0 100z" fill="#2fbfae" />
  </>
);

/** A book's cover picture. Its colours are attributes, so that a link's preview can be drawn from it. */
export function Art({ book }: { book: string }) {
  const Picture = ARTS[`../${book}/CoverArt.tsx`] ?? Moons;
  return (
    <svg
      data-part="cover-art"
      viewBox={`0 0 ${ART_SIZE.width} ${ART_SIZE.height}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Picture />
    </svg>
  );
}
