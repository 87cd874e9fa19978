import { homeOf, KINDS, LISTS } from "../../rules/midnight-and-sea/lists.ts";
import type { List, Sheet, Token } from "../../rules/midnight-and-sea/sheet.ts";
import {
  CROSSING_COST,
  HELPER_COST,
  HIGHEST_STAKE,
  KITTY_PER_PLAYER,
  LEAST_COMMITTED,
  otherSide,
  SETTINGS,
  SIDES,
  STARTING_DICE,
  type Side,
} from "../../rules/midnight-and-sea/tables.ts";
import { Fit } from "../common/Fit.tsx";

interface Props {
  sheet: Sheet | null;
  side: Side;
}

/** Each row has two lines: one for an entry, one for whatever replaces it when it burns. */
function linesAt(list: List | undefined, slot: number) {
  const burned = list?.burned.findLast((entry) => entry.slot === slot);
  return burned ? [burned, list?.slots[slot]] : [list?.slots[slot], null];
}

export function BurnPanel({ sheet, side }: Props) {
  const { label, list, entry, bonusFace, choices } = SETTINGS[side];
  return (
    <section class={`panel-${side}`}>
      <header>
        <h2>{list}</h2>
        <Fit text={sheet?.name} />
        <p>
          <b>Burn List.</b> A failed roll burns the entry: tick its box. Every {bonusFace} you roll
          adds a die to your {label} pool.
        </p>
      </header>
      {choices.map((_, slot) => (
        <div class="paper-row">
          {linesAt(sheet?.[side], slot).map((written) => (
            <p class="burn-line">
              <span class="tick">{written && "slot" in written && "×"}</span>
              <Fit text={written?.name} />
              <span class="value">{written?.dice}</span>
            </p>
          ))}
        </div>
      ))}
      <footer>
        <p class="pool">
          <b>{label} Die Pool</b> <small>starts at {STARTING_DICE}</small>
          <span>{sheet?.[side].pool}</span>
        </p>
        <p>
          When one of these burns, you may write a related {SETTINGS[otherSide(side)].entry} on an
          open line, with dice from a pool. A burned {entry} is never written again.
        </p>
        <p>
          Burn every {entry}, and{" "}
          {side === "sea" ? "I have had my last scene" : "(s)he has played the final scene"}.
        </p>
      </footer>
    </section>
  );
}

export function ChoicePanel({ sheet, side }: Props) {
  const { label, identity, choices, list, at } = SETTINGS[side];
  const box = (name: string, tokens: Token[] = []) => (
    <p class="box">
      <b>
        {label} {name}
      </b>
      <Fit
        text={tokens
          .flatMap(({ item, value }) => (homeOf(item) === side ? [`${item} ${value}`] : []))
          .join(", ")}
      />
    </p>
  );
  return (
    <section class={`panel-${side}`}>
      <header>
        {(["who", "seeks", "shuns"] as const).map((key) => (
          <p class="blank">
            <b>{identity[key]}</b>
            <Fit text={sheet?.[side][key]} />
          </p>
        ))}
      </header>
      {choices.map((choice) => (
        <p class="paper-row choice">
          <span class="arrow">{side === "sea" ? "→" : "←"}</span>
          <span>{choice}</span>
        </p>
      ))}
      <footer>
        <p class="caption">
          Fold this panel over the lists {at}: its arrows meet the {list}.
        </p>
        <div class="two">
          {box("Assets", sheet?.assets)}
          {box("Liabilities", sheet?.liabilities)}
          {["Needs", "Avoids", "Wants", "Does not want"].map((note) => (
            <p class="note">{note}:</p>
          ))}
        </div>
        <p>
          {side === "sea" ? (
            <>
              <b>On a retry,</b> the Navigator may impose a Liability worth the new entry, or turn a
              Reaction into an Action if a line is open.
            </>
          ) : (
            <>
              <b>On a success,</b> give the Navigator's character an Asset worth the dice that beat
              the stake, or unburn an entry of theirs at 1 die less.
            </>
          )}
        </p>
      </footer>
    </section>
  );
}

export const ListsPanel = () => (
  <section class="middle">
    {SIDES.map((side) => (
      <div>
        <h2>{side === "sea" ? "The SEA" : "Midnight"}</h2>
        <p class="caption">
          To get here, take {CROSSING_COST} die off any {SETTINGS[otherSide(side)].entry}.
          {side === "sea" && " Say how you arrived."}
        </p>
        {KINDS.map((kind) => (
          <p class="items">
            <b>{kind}</b>{" "}
            {LISTS[side][kind].map((item) => item.replaceAll(" ", "\u00a0")).join(" · ")}
          </p>
        ))}
      </div>
    ))}
    <p>
      <b>Optional: Helping.</b> Pay {HELPER_COST.near} die to bring in a character from this
      setting, {HELPER_COST.far} from the other; the Audience may pay their own way. A helper is an
      Asset or a Liability worth their chosen entry. Asset helpers share the winnings; Liability
      helpers share the Navigator's Asset.
    </p>
    <p>
      <b>Optional: Audience.</b> As a situation ends, each onlooker may hand a kitty die to the
      Navigator, the Voyager, or both.
    </p>
  </section>
);

const RULES = {
  Setup: `${KITTY_PER_PLAYER} dice a player make the kitty. Put at least ${LEAST_COMMITTED} of each list's ${STARTING_DICE} dice on entries; the rest are its pool. All start in Midnight. The best-told dream picks the Voyager; the Navigator sits on the Voyager's left.`,
  Frame:
    "The Navigator builds a situation on what the Voyager seeks or shuns here, using and circling items from this setting's lists. Reusing a circled item earns a die for the Navigator's SEA pool.",
  Choose: `The Voyager picks a choice and tells how its entry settles things. Then the Navigator stakes 1 to ${HIGHEST_STAKE} kitty dice.`,
  Roll: `Roll the entry's dice; a blank line simply fails. A justified Asset adds dice. A justified Liability adds to the stake, up to ${HIGHEST_STAKE}.`,
  Success:
    "The highest die is greater than the stake. Divide the stake between your pools, shed any Liability brought in, and reward the Navigator.",
  Failure:
    "Burn the entry and lose any Asset used. Retry with another entry, or give up: the stake returns, and the Navigator may tell how the unwanted thing arrives.",
  "Hand over":
    "The Voyager becomes Navigator; the next Voyager is on the right. With a burned-out list and no dice for it, you are passed over.",
  Slips:
    "At SEA, say “I”. Say “(s)he”, and you drop to Midnight with the situation lost. In Midnight, say “(s)he”. Say “I”, and you lose a die and sink to the SEA; the situation resumes when you return.",
  "The end":
    "The situation holding the kitty's last dice is the last. With Actions unburned, tell how you got what you did not want; with Reactions, how (s)he got what (s)he did not need.",
};

export const RulesPanel = () => (
  <section class="middle">
    <h2>Midnight and SEA</h2>
    {Object.entries(RULES).map(([name, rule]) => (
      <p>
        <b>{name}.</b> {rule}
      </p>
    ))}
    <p class="caption">
      Print both sides, flipping on the short edge. Fold on the dotted lines, away from these rules.
      Unofficial; unclear rules follow the Two Midnights rulings.
    </p>
  </section>
);
