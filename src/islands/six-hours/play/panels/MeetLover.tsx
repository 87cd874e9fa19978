import {
  BLANK_LOOKS,
  BLANK_LOVER,
  type Looks,
  type Person,
} from "../../../../rules/six-hours/cast.ts";
import { companyOf } from "../../../../rules/six-hours/company.ts";
import { drawGuest } from "../../../../state/six-hours/sparks.ts";
import { rollLoverTraits } from "../../../../state/six-hours/surprise.ts";
import { More } from "../../../common/Fields.tsx";
import { formOn } from "../../../common/form.ts";
import { MoveButton } from "../../../common/MoveButton.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { describeLover } from "../../../../rules/six-hours/describe.ts";
import { LoverFields } from "../../cast/CastFields.tsx";
import type { OnDesk } from "../../desk.ts";
import { GuestLines } from "../GuestLines.tsx";
import { MaskButton, Masks } from "../Masks.tsx";
import { recordOn } from "../record.ts";

/** The Lover being made. Picking someone rolls the traits too, unless the player has set any. */
export function loverOn(desk: OnDesk["desk"]) {
  const { value, onChange } = recordOn(formOn(desk, "lover"), { ...BLANK_LOVER, ...BLANK_LOOKS });
  const hasTraits = value.virtue || value.fault || value.resistance;
  return {
    value,
    onChange,
    pick: (one: Person & Looks) =>
      onChange({ ...value, ...(!hasTraits && rollLoverTraits()), ...one }),
  };
}

export function MeetLover({ desk }: OnDesk) {
  const { game } = desk;
  const { value: lover, onChange, pick } = loverOn(desk);
  const company = companyOf(game);
  const member = company.find(({ name }) => name === lover.name.trim());
  const stranger = !member && !!lover.name;
  return (
    <>
      <Masks label="Who is it?">
        {company.map((one) => (
          <MaskButton {...one} pressed={one === member} onClick={() => pick(one)} />
        ))}
        <MaskButton
          mask={stranger ? lover.mask : ""}
          name="A stranger"
          veiled={!stranger}
          pressed={stranger}
          onClick={() => pick(drawGuest(game))}
        />
      </Masks>
      <p aria-live="polite" dir="auto">
        {lover.name
          ? describeLover({ ...game, lover })
          : "Tap a mask, and the dice will say what they are like."}
      </p>
      <GuestLines looks={lover} />
      <More summary="Choose the name and traits yourself">
        <LoverFields value={lover} onChange={(next) => onChange({ ...lover, ...next })} />
      </More>
      <MoveButton
        desk={desk}
        form="lover"
        class="primary"
        move={{ type: "meet-lover", lover, guest: member?.guest, isRival: member?.isRival }}
      >
        This is the Lover
      </MoveButton>
      <RuleLink book={desk.book} rule="lover#the-lover" />
    </>
  );
}
