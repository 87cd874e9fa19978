import { bindRecord } from "#islands/kit/fields/bind-record.ts";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import { castMembers, type CastMember } from "#rules/six-hours/cast-members.ts";
import { BLANK_DETAILS, NOBODY } from "#rules/six-hours/cast.ts";
import { detailsOf } from "#rules/six-hours/moves/guests.ts";
import { drawGuest } from "#state/six-hours/sparks/guests.ts";
import { SparkField } from "../../character/SparkField.tsx";
import { formFor } from "../forms.ts";
import type { DeskProps } from "../props.ts";
import { MaskButton, MaskRow } from "./CastRow.tsx";

const NO_ONE = { ...NOBODY, ...BLANK_DETAILS, isLover: false };

/** The draft of the suspected Rival: a cast member, matched by name, or a stranger. */
export function suspectDraft(desk: DeskProps["desk"]) {
  const { value, onChange } = bindRecord(formFor(desk, "suspect"), NO_ONE);
  const member = castMembers(desk.game).find((one) =>
    value.isLover ? one.isLover : one.name === value.name.trim(),
  );
  const { name, pronouns, isLover } = member ?? { ...value, isLover: false };
  return {
    member,
    person: { name, pronouns, isLover, ...detailsOf(member ?? value) },
    /** The same person, or a guest drawn on the spot if the player has named nobody. */
    someone() {
      const drawn = name.trim() ? null : drawGuest(desk.game);
      const who = drawn ?? { name, pronouns };
      const details = detailsOf(drawn ?? member ?? value);
      return { name: who.name, pronouns: pronouns || who.pronouns, isLover, ...details };
    },
    pick: (one: Partial<CastMember>) => onChange({ ...NO_ONE, ...one }),
  };
}

export function SuspectPicker({ desk }: DeskProps) {
  const { member, person, pick } = suspectDraft(desk);
  const form = formFor(desk, "suspect");
  const drawStranger = () => {
    const guest = drawGuest(desk.game);
    pick(guest);
    return guest.name;
  };
  return (
    <>
      <MaskRow label="Who is it?">
        {castMembers(desk.game).map((one) => (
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
          unknown={!!member || !person.mask}
          pressed={!member}
          onClick={() => (member || !person.name) && drawStranger()}
        />
      </MaskRow>
      {!member && (
        <>
          <SparkField
            label="Their name"
            placeholder="write it, or leave it to us"
            suggest={drawStranger}
            {...form.text("name")}
          />
          <SparkField label="Their pronouns" placeholder="they/them" {...form.text("pronouns")} />
        </>
      )}
    </>
  );
}

export function RevealButton({ desk, primary }: DeskProps & { primary?: boolean }) {
  const { member, person, someone } = suspectDraft(desk);
  const { act, refusal } = useMoves(desk);
  return (
    <>
      {refusal}
      <button
        type="button"
        class={primary ? "primary" : undefined}
        onClick={() =>
          act(
            { type: "reveal", rival: someone(), guest: member?.guest },
            { form: formFor(desk, "suspect").name },
          )
        }
      >
        {`Reveal ${person.name.trim() || "a stranger"} as the Rival`}
      </button>
    </>
  );
}

export function UnmaskRoll({ desk }: DeskProps) {
  const { member, someone } = suspectDraft(desk);
  return (
    <RollButton
      desk={desk}
      form={formFor(desk, "suspect").name}
      count={1}
      label="Roll to unmask"
      move={([face]) => ({ type: "unmask", suspect: someone(), guest: member?.guest, face })}
    />
  );
}
