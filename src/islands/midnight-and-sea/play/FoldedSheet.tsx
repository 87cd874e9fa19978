import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Player } from "../../../rules/midnight-and-sea/game.ts";
import { homeOf } from "../../../rules/midnight-and-sea/lists.ts";
import { SETTINGS, SIDES, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { nDice } from "../../../rules/words.ts";

interface Props {
  player: Player;
  side?: Side;
  /** Wraps a row, to make it something that can be chosen. */
  row?(slot: number, content: ComponentChildren): ComponentChildren;
}

/** A sheet as it lies folded: the choices of one setting pointing at their entries. */
export function FoldedSheet({
  player,
  side = player.setting,
  row = (_, content) => <div class="fold-row">{content}</div>,
}: Props) {
  const { sheet, suspended } = player;
  const list = sheet[side];
  const { identity, choices, at } = SETTINGS[side];
  const first = useRef(side);
  const crossed = useRef(false);
  crossed.current ||= side !== first.current;
  const tokens = (name: string, key: "assets" | "liabilities") =>
    SIDES.map((home) => {
      const here = sheet[key].filter(({ item }) => homeOf(item) === home);
      return (
        here.length > 0 && (
          <p>
            <b>
              {SETTINGS[home].label} {name}
            </b>{" "}
            {here.map(({ item, value }) => `${item} ${value}`).join(", ")}
          </p>
        )
      );
    });
  return (
    <div
      class={crossed.current ? "card folded turning" : "card folded"}
      data-world={side}
      key={side}
    >
      <p class="card-title">
        {sheet.name} <small>{side === player.setting ? at : "folded away"}</small>
      </p>
      <p>
        {list.who}. {identity.seeks} <b>{list.seeks}</b>. {identity.shuns} <b>{list.shuns}</b>.
      </p>
      <div class="fold-rows">
        {choices.map((choice, slot) => {
          const entry = list.slots[slot];
          return row(
            slot,
            <>
              <span class="choice">{choice}</span>{" "}
              <span class="entry">
                {list.burned.map(
                  (burned) =>
                    burned.slot === slot && (
                      <s>
                        {burned.name}
                        <span class="sr-only">, burned; </span>
                      </s>
                    ),
                )}
                {entry ? (
                  <>
                    <b>{entry.name}</b> <small>{nDice(entry.dice)}</small>
                  </>
                ) : (
                  <small>blank</small>
                )}
              </span>
            </>,
          );
        })}
      </div>
      <p>
        <b>Pools</b> Midnight {sheet.midnight.pool}, SEA {sheet.sea.pool}
      </p>
      {tokens("Assets", "assets")}
      {tokens("Liabilities", "liabilities")}
      {suspended && (
        <p>
          <b>Suspended</b> {suspended.items.join(", ")}
        </p>
      )}
    </div>
  );
}
