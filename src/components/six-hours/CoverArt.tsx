import { Mask } from "#islands/six-hours/character/Mask.tsx";
import { range } from "#rules/dice.ts";
import { HERO_TRAITS } from "#rules/six-hours/tables.ts";

/** How far down each mask hangs, from left to right. */
const DROPS = [92, 114, 126, 126, 114, 92];

/** The six masks, under a clock at eleven. */
export const CoverArt = () => (
  <>
    <radialGradient id="candlelight" cy="0.15" r="0.85">
      <stop stop-color="#8a2030" />
      <stop offset="0.55" stop-color="#40121b" />
      <stop offset="1" stop-color="#190e10" />
    </radialGradient>
    <path fill="url(#candlelight)" d="M0 0h478v190H0z" />
    <g transform="translate(239 70) scale(2.3)" stroke="#d3a65c" stroke-linecap="round">
      <circle r="22.5" fill="#25161a" />
      {range(1, 12).map((mark) => (
        <path
          d="M0-19.5v3"
          stroke-width={mark > 6 && mark < 12 ? 2.4 : 1}
          transform={`rotate(${mark * 30})`}
        />
      ))}
      <path d="M0 2V-15" stroke="#f1e6d2" />
      <path d="M0 3V-11" stroke="#f1e6d2" stroke-width="2.2" transform="rotate(-30)" />
    </g>
    {HERO_TRAITS.mask.map((name, at) => (
      <svg x={19 + at * 74} y={DROPS[at]} width="70" height="53">
        <Mask name={name} />
      </svg>
    ))}
  </>
);
