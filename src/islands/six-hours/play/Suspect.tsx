import { BLANK_LOOKS, NOBODY } from "../../../rules/six-hours/cast.ts";
import { companyOf, type Member } from "../../../rules/six-hours/company.ts";
import { looksOf } from "../../../rules/six-hours/guests.ts";
import { UNMASKS } from "../../../rules/six-hours/tables.ts";
import { drawGuest } from "../../../state/six-hours/sparks.ts";
import { formOn } from "../../common/form.ts";
import { useActing } from "../../common/Refused.tsx";
import { Throw } from "../../common/Throw.tsx";
import { Blank } from "../Blank.tsx";
import type { OnDesk } from "../desk.ts";
import { MaskButton, Masks } from "./Masks.tsx";
import { recordOn } from "./record.ts";

const FORM = "suspect";
const NO_ONE = { ...NOBODY, ...BLANK_LOOKS, isLover: false };

/** Whom the player has their eye on: someone in the cast, known by name, or a stranger. */
export function suspectOn(desk: OnDesk["desk"]) {
  const { value, onChange } = recordOn(formOn(desk, FORM), NO_ONE);
  const member = companyOf(desk.game).find((one) =>
    value.isLover ? one.isLover : one.name === value.name.trim(),
  );
  const { name, pronouns, isLover } = member ?? { ...value, isLover: false };
  return {
    member,
    person: { name, pronouns, isLover, ...looksOf(member ?? value) },
    /** The same person, or a guest drawn on the spot if the player has named nobody. */
    someone() {
      const drawn = name.trim() ? null : drawGuest(desk.game);
      const who = drawn ?? { name, pronouns };
      const looks = looksOf(drawn ?? member ?? value);
      return { name: who.name, pronouns: pronouns || who.pronouns, isLover, ...looks };
    },
    pick: (one: Partial<Member>) => onChange({ ...NO_ONE, ...one }),
  };
}

export function Suspects({ desk }: OnDesk) {
  const { member, person, pick } = suspectOn(desk);
  const form = formOn(desk, FORM);
  const drawStranger = () => {
    const guest = drawGuest(desk.game);
    pick(guest);
    return guest.name;
  };
  return (
    <>
      <Masks label="Who is it?">
        {companyOf(desk.game).map((one) => (
          <MaskButton
            mask={one.mask}
            name={one.name}
            pressed={one.name === member?.name}
            onClick={() => pick(one)}
          />
        ))}
        <MaskButton
          mask={member ? "" : person.mask}
          name="A stranger"
          veiled={!!member || !person.mask}
          pressed={!member}
          onClick={() => (member || !person.name) && drawStranger()}
        />
      </Masks>
      {!member && (
        <>
          <Blank
            label="Their name"
            placeholder="write it, or leave it to us"
            suggest={drawStranger}
            {...form.text("name")}
          />
          <Blank label="Their pronouns" placeholder="they/them" {...form.text("pronouns")} />
        </>
      )}
    </>
  );
}

export function Reveal({ desk, primary }: OnDesk & { primary?: boolean }) {
  const { member, person, someone } = suspectOn(desk);
  const { act, refusal } = useActing(desk);
  return (
    <>
      {refusal}
      <button
        type="button"
        class={primary ? "primary" : undefined}
        onClick={() =>
          act({ type: "reveal", rival: someone(), guest: member?.guest }, { form: FORM })
        }
      >
        {`Reveal ${person.name.trim() || "a stranger"} as the Rival`}
      </button>
    </>
  );
}

export function Unmask({ desk }: OnDesk) {
  const { member, someone } = suspectOn(desk);
  return (
    <Throw
      desk={desk}
      form={FORM}
      count={1}
      label="Roll to unmask"
      move={([face]) => ({ type: "unmask", suspect: someone(), guest: member?.guest, face })}
    >
      <p>{`In a lover's power, a ${UNMASKS} or less makes them the Rival.`}</p>
    </Throw>
  );
}
