import { IfWide } from "#islands/stage/IfWide.tsx";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import { giftIsOpen } from "#rules/six-hours/game.ts";
import { Mask } from "../../character/Mask.tsx";
import { useOpenPanel } from "../panels/use-panels.ts";
import type { DeskProps } from "../props.ts";
import { CastRow } from "./CastRow.tsx";
import styles from "./CastButton.module.css";

/** How many dice of the two reserves fit in a phone's bar beside three masks. */
const ROOM_FOR_DICE = 5;

/** The bar's button for the cast: the hero's mask and two more, which are dark until they are known. */
export function CastButton({ desk: { game } }: DeskProps) {
  const open = useOpenPanel();
  const [first, second] = castMembers(game);
  const crowded =
    !giftIsOpen(game) && game.reserve.length + game.rivalReserve.length > ROOM_FOR_DICE;
  return (
    <button
      type="button"
      class={`${styles.button} icon-button`}
      aria-label="The cast"
      title="The cast"
      data-crowded={crowded || undefined}
      onClick={() => open({ name: "cast" })}
    >
      <Mask name={game.hero.mask} />
      {[first, second].map((one) => (
        <Mask name={one?.mask || one?.name || ""} unknown={!one} />
      ))}
    </button>
  );
}

/** What that button opens. */
export const CastAndGoal = ({ desk }: DeskProps) => (
  <>
    <CastRow desk={desk} />
    <p class={styles.goal} dir="auto">
      <span class="eyebrow">Your goal</span> <i>{desk.game.hero.goal}</i>
    </p>
  </>
);

/** On a phone that is on its side, the masks stand between the bar and the dock. */
export const CastAside = ({ desk }: DeskProps) => (
  <IfWide minWidth={34}>
    <div class={styles.aside}>
      <CastRow desk={desk} />
    </div>
  </IfWide>
);
