import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";

export interface TokenOption {
  text: string;
  pressed?: boolean;
  spent?: boolean;
  onClick?(): void;
}

/** About how many characters fit across a phone, and how many a token's padding takes. */
const ROW_CHARACTERS = 52;
const PADDING_CHARACTERS = 4;

/** Estimates how many rows these labels fill as tokens, without measuring the layout. */
function rowsOf(texts: string[]): number {
  let [rows, taken] = [1, 0];
  for (const { length } of texts) {
    if (taken && taken + length + PADDING_CHARACTERS > ROW_CHARACTERS)
      [rows, taken] = [rows + 1, 0];
    taken += length + PADDING_CHARACTERS;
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
  /** The most rows to show. The other tokens go behind a "more" token. */
  rows: number;
  children?: ComponentChildren;
}

/** Tokens in a limited number of rows, with a drawer for the whole list. */
export function OverflowTokens({ legend, choices, rows, children }: Props) {
  const [open, show] = useState(false);
  const visibleCount = fitting(choices, rows);
  const rest = choices.slice(visibleCount);
  return (
    <TokenGroup legend={legend}>
      {choices.slice(0, visibleCount).map(tokenOf)}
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
          <DrawerFooter done="Back to the roll" onDone={() => show(false)} />
        </Drawer>
      )}
    </TokenGroup>
  );
}
