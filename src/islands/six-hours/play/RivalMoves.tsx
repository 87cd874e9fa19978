import { FACES, type Face } from "../../../rules/dice.ts";
import type { Rival } from "../../../rules/six-hours/cast.ts";
import { RIVAL_ACTS, UNMASKS } from "../../../rules/six-hours/tables.ts";
import { voices } from "../../../rules/six-hours/voice.ts";
import { D6Pick } from "../../common/D6Pick.tsx";
import { Check } from "../../common/Fields.tsx";
import { formOn, propertyOf, type Form } from "../../common/form.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { Throw } from "../../common/Throw.tsx";
import { PersonFields } from "../CastFields.tsx";
import type { OnDesk } from "./desk.ts";
import { recordOn } from "./record.ts";

/** The act picked in a form. Until one is, this is no face, and the rules refuse it. */
export const actIn = (form: Form): Face =>
  FACES[(RIVAL_ACTS as readonly string[]).indexOf(form.text("act").value)] as Face;

export function RivalActs({ desk }: OnDesk) {
  const form = formOn(desk, "rival");
  const { rival } = voices(desk.game);
  return (
    <>
      <p>
        {rival.Name} acts at least once an hour. If you oppose {rival.them}, roll for that first.{" "}
        <RuleLink book={desk.book} rule="rival#acts" />
      </p>
      <D6Pick label="The act" list={RIVAL_ACTS} {...form.text("act")} />
      <div class="row">
        {[true, false].map((succeeds) => (
          <MoveButton
            desk={desk}
            form="rival"
            class={succeeds ? "primary" : undefined}
            move={{ type: "rival-acts", act: actIn(form), succeeds }}
          >
            {succeeds ? "It succeeds" : "It is stopped"}
          </MoveButton>
        ))}
      </div>
    </>
  );
}

/** Names a guest, then reveals them as the Rival, or rolls to see whether they are. */
export function Suspect({ desk, reveal, unmask }: OnDesk & { reveal?: boolean; unmask?: boolean }) {
  const suspect = recordOn<Rival>(formOn(desk, "suspect"), {
    name: "",
    pronouns: "",
    isLover: false,
  });
  return (
    <>
      {desk.game.lover && (
        <Check
          label={`It is ${voices(desk.game).lover.name}`}
          {...propertyOf(suspect, "isLover")}
        />
      )}
      {!suspect.value.isLover && (
        <div class="pairs">
          <PersonFields whose="Their" {...suspect} />
        </div>
      )}
      {reveal && (
        <div class="row">
          <MoveButton
            desk={desk}
            form="suspect"
            class={unmask ? undefined : "primary"}
            move={{ type: "reveal", rival: suspect.value }}
          >
            Reveal them as the Rival
          </MoveButton>
        </div>
      )}
      {unmask && (
        <>
          <p>
            In a lover's power, a {UNMASKS} or less makes that lover the Rival.{" "}
            <RuleLink book={desk.book} rule="rival#unmasking" />
          </p>
          <Throw
            desk={desk}
            form="suspect"
            count={1}
            label="Roll to unmask"
            move={([face]) => ({ type: "unmask", suspect: suspect.value, face })}
          />
        </>
      )}
    </>
  );
}
