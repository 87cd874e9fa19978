import { KINDS, LISTS } from "#rules/midnight-and-sea/lists.ts";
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
} from "#rules/midnight-and-sea/tables.ts";
import styles from "./FoldingPaper.module.css";

export const ListsPanel = () => (
  <section class={styles.middle}>
    {SIDES.map((side) => (
      <div>
        <h2>{side === "sea" ? "The SEA" : "Midnight"}</h2>
        <p class={styles.caption}>
          To get here, take {CROSSING_COST} die off any {SETTINGS[otherSide(side)].entry}.
          {side === "sea" && " Say how you arrived."}
        </p>
        {KINDS.map((kind) => (
          <p class={styles.items}>
            <b>{kind}</b>{" "}
            {LISTS[side][kind].map((item) => item.replaceAll(" ", "\u00a0")).join("\u00a0· ")}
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
      Navigator, for vivid telling and hard choices; to the Voyager, for a strong reaction; or to
      both.
    </p>
  </section>
);

const RULES = {
  Setup: `${KITTY_PER_PLAYER} dice a player make the kitty. Put at least ${LEAST_COMMITTED} of each list's ${STARTING_DICE} dice on entries; the rest are its pool. All start in Midnight. The best-told dream picks the Voyager; the Navigator sits on the Voyager's left.`,
  Frame:
    "The Navigator builds a situation on what the Voyager seeks or shuns here, using and circling items from this setting's lists. Reusing a circled item earns a die for the Navigator's SEA pool.",
  Choose: `The Voyager picks a choice and tells how its entry settles things. Then the Navigator stakes 1 to ${HIGHEST_STAKE} kitty dice.`,
  Roll: `Roll the entry's dice; a blank line simply fails. Assets and Liabilities are list items: a justified Asset adds its dice, and a justified Liability adds to the stake, up to ${HIGHEST_STAKE}.`,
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
  <section class={styles.middle}>
    <h2>Midnight and SEA</h2>
    {Object.entries(RULES).map(([name, rule]) => (
      <p>
        <b>{name}.</b> {rule}
      </p>
    ))}
    <p class={styles.caption}>
      Print both sides, flipping on the short edge. Fold on the dotted lines, away from these rules.
      This layout is ours, rebuilt from the original's folding directions; so are the rulings that
      it follows where a rule is unclear.
    </p>
  </section>
);
