import { ranked } from "../../../rules/dice.ts";
import { chanceToReach } from "../../../rules/six-hours/lover-act.ts";
import { percent } from "../../../rules/words.ts";
import { Group, Text } from "../../common/Fields.tsx";
import { formOn } from "../../common/form.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { Odds } from "../../common/Odds.tsx";
import { DieButton } from "../../common/Place.tsx";
import { Throw } from "../../common/Throw.tsx";
import type { OnDesk } from "./desk.ts";

const Decline = ({ desk }: OnDesk) => (
  <MoveButton desk={desk} class="plain" move={{ type: "decline" }}>
    Let it pass
  </MoveButton>
);

export function Refresh({ desk }: OnDesk) {
  const { invocations } = desk.game;
  const text = formOn(desk, "refresh").text("text");
  return (
    <>
      {invocations.some(({ used }) => used) && (
        <Group legend="Checked off">
          {invocations.map(
            ({ text, used }, invocation) =>
              used && (
                <MoveButton desk={desk} move={{ type: "restore", invocation }}>
                  Restore {text}
                </MoveButton>
              ),
          )}
        </Group>
      )}
      <div class="row">
        <Text label="A new Invocation" placeholder="a stolen key, an old favor…" {...text} />
        <MoveButton
          desk={desk}
          form="refresh"
          move={{ type: "write-invocation", text: text.value }}
        >
          Write it in
        </MoveButton>
      </div>
      <Decline desk={desk} />
    </>
  );
}

export function Thwart({ desk }: OnDesk) {
  const { rivalReserve } = desk.game;
  const dice = ranked(rivalReserve);
  const die = formOn(desk, "thwart").oneOf("die", dice);
  const face = rivalReserve[die.value] ?? 1;
  return (
    <>
      <div class="rival">
        <Group legend="The die to reroll">
          {dice.map((at) => (
            <DieButton
              face={rivalReserve[at] ?? 1}
              label="Rival's die"
              picked={at === die.value}
              onClick={() => die.onChange(at)}
            />
          ))}
        </Group>
      </div>
      <Odds>
        The {face} comes up lower <b>{percent(1 - chanceToReach(face))}</b> of the time, and higher{" "}
        <b>{percent(chanceToReach(face + 1))}</b>. The new face stands.
      </Odds>
      <Throw
        desk={desk}
        form="thwart"
        count={1}
        label={`Reroll the ${face}`}
        move={([face]) => ({ type: "thwart", die: die.value, face })}
      />
      <Decline desk={desk} />
    </>
  );
}
