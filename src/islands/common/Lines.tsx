import type { Line } from "../../rules/move.ts";
import { Dice } from "./kit/Die.tsx";
import "./Lines.css";

export const Lines = ({ lines }: { lines: Line[] }) => (
  <>
    {lines.map(({ text, dice, story }) => (
      <p class={story ? "line told" : "line"}>
        <span dir="auto">{text}</span> {dice && <Dice faces={dice} />}
      </p>
    ))}
  </>
);
