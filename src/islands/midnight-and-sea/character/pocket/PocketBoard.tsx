import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { Icon, IconButton } from "#islands/kit/Icon.tsx";
import { WorldPanel } from "#islands/kit/WorldPanel.tsx";
import { Board } from "#islands/stage/Board.tsx";
import type { Mark } from "#rules/midnight-and-sea/sheet/marking.ts";
import { poolSpot } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SETTINGS, SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import type { PocketDesk } from "#state/midnight-and-sea/character/pocket.ts";
import { CharacterSheet } from "../sheet/CharacterSheet.tsx";
import { SideName } from "../sheet/SideName.tsx";
import type { OpenDrawer } from "./PocketDrawer.tsx";
import styles from "./PocketSheet.module.css";

/** Both pools, each with buttons that add and spend a die. */
const PoolButtons = ({ desk }: { desk: PocketDesk }) => (
  <div class={styles.pools}>
    {SIDES.map((side) => (
      <div data-world={side} role="group" aria-label={`${SETTINGS[side].label} pool`}>
        <button type="button" data-repeat onClick={() => desk.act({ type: "earn", side })}>
          <span class="sr-only">Add a die to </span>
          <small>
            <SideName side={side} /> <Icon name="plus" />
          </small>
          <DiceCount count={desk.game.sheet[side].pool} spot={poolSpot(side)} most={6} />
        </button>
        <IconButton
          icon="minus"
          label={`Spend a die from the ${SETTINGS[side].label} pool`}
          repeat
          idle={!desk.check({ type: "spend", side }).ok}
          onClick={() => desk.act({ type: "spend", side })}
        />
      </div>
    ))}
  </div>
);

interface Props {
  desk: PocketDesk;
  side: Side;
  lastMark?: Mark;
  open(drawer: OpenDrawer): void;
  /** Shown under the sheet. */
  children: ComponentChildren;
}

/** The pocket's `CharacterSheet`. Tapping a slot or an item opens its drawer. */
export function PocketBoard({ desk, side, lastMark, open, children }: Props) {
  const lastButton = useRef<HTMLButtonElement>(null);
  // On a short screen a new item is added below the visible area.
  useEffect(() => {
    if (lastMark?.type === "gain") lastButton.current?.scrollIntoView({ block: "nearest" });
  }, [lastMark]);

  const buttons = (
    <>
      <button
        type="button"
        class="plain"
        onClick={() => open({ type: "new-item", kind: "assets" })}
      >
        Gain an Asset
      </button>
      <button
        type="button"
        class="plain"
        ref={lastButton}
        onClick={() => open({ type: "new-item", kind: "liabilities" })}
      >
        Take a Liability
      </button>
    </>
  );
  return (
    <Board label={`Your ${SETTINGS[side].list}`}>
      <WorldPanel world={side}>
        <CharacterSheet
          layout="pocket"
          sheet={desk.game.sheet}
          side={side}
          identity={["seeks", "shuns"]}
          row={(slot) => ({
            burning: lastMark?.type === "burn" && lastMark.side === side && lastMark.slot === slot,
            onClick: () => open({ type: "slot", slot }),
          })}
          pools={<PoolButtons desk={desk} />}
          items={{ buttons, onPick: (kind, at) => open({ type: "item", kind, at }) }}
        />
      </WorldPanel>
      {children}
    </Board>
  );
}
