import { memoPicture } from "#islands/kit/memo-picture.ts";
import { HERO_TRAITS } from "#rules/six-hours/tables.ts";
import styles from "./Mask.module.css";

const DOMINO = "M60 40Q44 29 24 36Q21 58 40 61Q52 62 60 53";
const EYE = "M33 45Q43 39 52 49Q41 54 33 45Z";

/** The left half of each mask, in table order: its shape, then its engraving. */
const HALVES = [
  [
    "M60 22Q40 20 22 38Q24 56 42 61Q52 64 60 76",
    "M60 76v6l-4 5M60 28l-5 5 5 5M50 27l-5 5 5 5M40 31l-4 4 3 3M53 62l2 5",
  ],
  [
    "M60 33Q52 31 45 31L27 13Q21 30 23 42Q24 60 42 62Q53 63 60 56",
    "M30 23l8 10-9 3ZM40 57L12 55M41 59L15 65M60 50l-3 2 3 3",
  ],
  [
    "M60 42Q44 12 12 16Q10 42 28 52Q18 68 32 76Q52 74 60 54",
    "M59 38Q56 20 48 13M20 23q16 0 24 12M21 31q3 9 9 8M33 68q0-9 12-9q-2 9-12 9",
  ],
  [
    "M60 32L46 29L26 6Q20 24 25 35L14 50Q42 56 53 76L60 81",
    "M29 17l10 14-9 2ZM52 59q-8 2-6-3M60 36q-8-2-6 4q3 2 3-1M56 74l4 3",
  ],
  [
    "M60 28Q50 25 44 27Q34 8 16 14Q2 22 6 40Q12 52 21 46Q13 42 16 31Q22 23 31 34Q25 50 42 59Q50 66 52 78L60 80",
    "M37 20l-5 8M27 15l-2 9M15 18l4 7M8 29l7 2M55 71l2 3",
  ],
  [
    `${DOMINO}M60 40Q48 14 60 3M53 37Q32 24 35 6Q52 14 53 37M43 35Q18 32 12 15Q34 15 43 35`,
    "M60 12a3 4 0 0 0 0 8M42 16a2 3 0 1 0 .1 0M24 21a3 2 0 1 0 .1 0M60 53l-3 5 3 8",
  ],
];

/** The colour of each mask, in table order. */
const MASK_COLORS = ["#b98b48", "#e4b845", "#bcc1cf", "#d67843", "#dccfae", "#35a79d"];
/** Any other mask is a plain domino, in one of these colours. */
const DOMINO_COLORS = ["#b9a88f", "#b8485c", "#8d7bc4", "#6f9bc9", "#7fa66b", "#d99aa8"];

interface Props {
  name: string;
  /** Draws a dark mask, for someone who is not yet known. */
  unknown?: boolean;
}

/** Its colours are attributes, so that it looks the same in a story saved as a file. */
export const Mask = memoPicture(({ name, unknown }: Props) => {
  const at = (HERO_TRAITS.mask as readonly string[]).indexOf(name);
  const [shape = DOMINO, engraving = "M24 36l-9-4M24 38l-10 3M38 36q10-2 17 6"] = HALVES[at] ?? [];
  const dominoColor =
    DOMINO_COLORS[
      [...name].reduce((all, letter) => all + letter.charCodeAt(0), 0) % DOMINO_COLORS.length
    ];
  const color = unknown ? "#6b4034" : (MASK_COLORS[at] ?? dominoColor);
  return (
    <svg
      class={styles.root}
      data-part="mask"
      viewBox="0 0 120 90"
      aria-hidden="true"
      fill="none"
      stroke="#3a2114"
      stroke-width="1.2"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {[undefined, "matrix(-1 0 0 1 119.8 0)"].map((transform) => (
        <g transform={transform}>
          <path d={shape} fill={color} stroke={color} stroke-width="0.6" />
          {/* Shades the right half, as if lit from the left. */}
          {transform && <path d={shape} fill="#2a1008" fill-opacity="0.14" stroke="none" />}
          <path d={EYE} fill="#190e10" />
          <path d={engraving} />
        </g>
      ))}
    </svg>
  );
});
