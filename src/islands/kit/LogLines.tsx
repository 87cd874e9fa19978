import type { Line } from "#rules/move.ts";
import { Dice } from "./dice/Die.tsx";
import "./LogLines.css";

export const LogLines = ({ lines }: { lines: Line[] }) => (
  <>
    {lines.map(({ text, dice, story }) => (
      <p class={story ? "line told" : "line"}>
        <span dir="auto">{text}</span> {dice && <Dice faces={dice} />}
      </p>
    ))}
  </>
);
