import { highestFirst, type Face } from "../../rules/dice.ts";

const [TWO, FOUR] = ["M7 17h.01M17 7h.01", "M7 7h.01M17 7h.01M7 17h.01M17 17h.01"];
const ONE = "M12 12h.01";
const PIPS = [ONE, TWO, TWO + ONE, FOUR, FOUR + ONE, `${FOUR}M7 12h.01M17 12h.01`];

/** A die's picture. Whatever holds it says its face. */
export const Die = ({ face }: { face: Face }) => (
  <svg class="die" viewBox="0 0 24 24" aria-hidden="true" key={face}>
    <rect x="1" y="1" width="22" height="22" rx="4.5" />
    <path d={PIPS[face - 1]} />
  </svg>
);

export function Dice({
  faces,
  sorted,
  rival,
}: {
  faces: readonly Face[];
  sorted?: boolean;
  rival?: boolean;
}) {
  const shown = sorted ? highestFirst(faces) : faces;
  if (!shown.length) return <span class="dice quiet">empty</span>;
  return (
    <span class={rival ? "dice rival" : "dice"} role="img" aria-label={shown.join(" ")}>
      {shown.map((face) => (
        <Die face={face} />
      ))}
    </span>
  );
}
