import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";

export interface TokenOption {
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
function fitting(choices: TokenOption[], rows: number): number {
  const texts = choices.map(({ text }) => text);
  if (rowsOf(texts) <= rows) return texts.length;
  return texts.findIndex((_, at) => rowsOf([...texts.slice(0, at + 1), "10 more…"]) > rows);
}

const tokenOf = ({ text, ...state }: TokenOption) => <Token {...state}>{text}</Token>;

interface Props {
  legend: string;
  choices: TokenOption[];
  /** The rows that the screen can spare. What needs more is one tap away. */
  rows: number;
  children?: ComponentChildren;
}

/** Tokens from a list that grows during the evening, in a room that does not. */
export function OverflowTokens({ legend, choices, rows, children }: Props) {
  const [open, show] = useState(false);
  const room = fitting(choices, rows);
  const rest = choices.slice(room);
  return (
    <TokenGroup legend={legend}>
      {choices.slice(0, room).map(tokenOf)}
      {rest.length > 0 && (
        <Token pressed={rest.some(({ pressed }) => pressed)} onClick={() => show(true)}>
          {`${rest.length} more…`}
        </Token>
      )}
      {children}
      {open && (
        <Drawer title={legend} onClose={() => show(false)}>
          <TokenGroup legend={legend} quiet>
            {choices.map(tokenOf)}
          </TokenGroup>
          <button type="button" class="primary" onClick={() => show(false)}>
            Back to the roll
          </button>
        </Drawer>
      )}
    </TokenGroup>
  );
}
