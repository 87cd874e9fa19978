import type { Line } from "../../rules/move.ts";
import { Dice } from "./Die.tsx";

export const Lines = ({ lines }: { lines: Line[] }) => (
  <>
    {lines.map(({ text, dice, story }) => (
      <p class={story ? "line told" : "line"}>
        {text} {dice && <Dice faces={dice} />}
      </p>
    ))}
  </>
);
