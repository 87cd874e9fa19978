import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";

export interface Choice {
  text: string;
  pressed?: boolean;
  spent?: boolean;
  onClick?(): void;
}

/** About how many letters cross a phone, and how many a token's rim is worth. */
const ROW = 52;
const RIM = 4;

/** How many rows these words make as tokens. It is a guess, so that nothing waits on a layout. */
function rowsOf(texts: string[]): number {
  let [rows, taken] = [1, 0];
  for (const { length } of texts) {
    if (taken && taken + length + RIM > ROW) [rows, taken] = [rows + 1, 0];
    taken += length + RIM;
  }
  return rows;
}

/** How many choices stay on the screen: all of them, or as many as leave room for "more". */
function fitting(choices: Choice[], rows: number): number {
  const texts = choices.map(({ text }) => text);
  if (rowsOf(texts) <= rows) return texts.length;
  return texts.findIndex((_, at) => rowsOf([...texts.slice(0, at + 1), "10 more…"]) > rows);
}

const tokenOf = ({ text, ...state }: Choice) => <Token {...state}>{text}</Token>;

interface Props {
  legend: string;
  choices: Choice[];
  /** The rows that the screen can spare. What needs more is one tap away. */
  rows: number;
  children?: ComponentChildren;
}

/** Tokens from a list that grows during the evening, in a room that does not. */
export function Choices({ legend, choices, rows, children }: Props) {
  const [open, show] = useState(false);
  const room = fitting(choices, rows);
  const rest = choices.slice(room);
  return (
    <Tokens legend={legend}>
      {choices.slice(0, room).map(tokenOf)}
      {rest.length > 0 && (
        <Token pressed={rest.some(({ pressed }) => pressed)} onClick={() => show(true)}>
          {`${rest.length} more…`}
        </Token>
      )}
      {children}
      {open && (
        <Drawer title={legend} onClose={() => show(false)}>
          <Tokens legend={legend} quiet>
            {choices.map(tokenOf)}
          </Tokens>
          <button type="button" class="primary" onClick={() => show(false)}>
            Back to the roll
          </button>
        </Drawer>
      )}
    </Tokens>
  );
}
