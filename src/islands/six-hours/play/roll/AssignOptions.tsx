import { useState } from "preact/hooks";
import { DieButton } from "#islands/kit/dice/Die.tsx";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { highestFirst, ranked } from "#rules/dice.ts";
import type { Roll } from "#rules/six-hours/core.ts";
import { STAKE_NAMES } from "#rules/six-hours/stakes.ts";
import type { DeskProps } from "../props.ts";
import { StepLinks } from "../StepLinks.tsx";
import styles from "./AssignDice.module.css";

type Props = DeskProps & { roll: Roll };

function SwapDrawer({ desk, roll, onClose }: Props & { onClose(): void }) {
  const { reserve } = desk.game;
  const [die, pick] = useState(ranked(roll.dice).at(-1) ?? 0);
  return (
    <Drawer title="Swap one die" onClose={onClose}>
      <TokenGroup legend="This goes to your reserve">
        <div class={styles.swap}>
          {roll.dice.map((face, at) => (
            <DieButton
              face={face}
              label="Give up the"
              picked={at === die}
              onClick={() => pick(at)}
            />
          ))}
        </div>
      </TokenGroup>
      <TokenGroup legend="Tap the one that comes out">
        <div class={styles.swap}>
          {[...new Set(highestFirst(reserve))].map((face) => (
            <DieButton
              face={face}
              label="Take the"
              onClick={() => {
                desk.act({ type: "swap", die, reserve: reserve.indexOf(face) });
                onClose();
              }}
            />
          ))}
        </div>
      </TokenGroup>
      <RuleLink gameId={desk.gameId} rule="extra-dice#swap" />
    </Drawer>
  );
}

const DangerReadingDrawer = ({ desk, roll, onClose }: Props & { onClose(): void }) => (
  <Drawer title="A danger in degrees" onClose={onClose}>
    <p>A danger can have three results in place of two: escaped, in part, or in full.</p>
    <TokenGroup legend="Read it like a goal">
      {roll.stakes.map(({ onGoalBands }, stake) => {
        const move = { type: "read", stake, onGoalBands: !onGoalBands } as const;
        return (
          desk.check(move).ok && (
            <Token pressed={onGoalBands} onClick={() => desk.act(move)}>
              {STAKE_NAMES[stake]}
            </Token>
          )
        );
      })}
    </TokenGroup>
    <RuleLink gameId={desk.gameId} rule="rolling#danger-die" />
  </Drawer>
);

/** The rarer options while assigning: swapping a die, and reading a danger in degrees. */
export function AssignOptions({ desk, roll }: Props) {
  const [open, show] = useState<"swap" | "readings" | null>(null);
  const close = () => show(null);
  return (
    <StepLinks>
      {desk.check({ type: "swap", die: 0, reserve: 0 }).ok && (
        <button type="button" class="plain" onClick={() => show("swap")}>
          Swap a die
        </button>
      )}
      <button type="button" class="plain" onClick={() => show("readings")}>
        Let a danger partly happen
      </button>
      {open === "swap" && <SwapDrawer desk={desk} roll={roll} onClose={close} />}
      {open === "readings" && <DangerReadingDrawer desk={desk} roll={roll} onClose={close} />}
    </StepLinks>
  );
}
