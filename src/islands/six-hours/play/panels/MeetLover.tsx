import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { bindRecord } from "#islands/kit/fields/bind-record.ts";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { Disclosure } from "#islands/kit/fields/Fields.tsx";
import { RuleLink, useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import {
  BLANK_DETAILS,
  BLANK_LOVER,
  type GuestDetails,
  type Person,
} from "#rules/six-hours/cast.ts";
import { detailsOf } from "#rules/six-hours/moves/guests.ts";
import { rollLoverTraits } from "#state/six-hours/random-hero.ts";
import { drawGuest } from "#state/six-hours/sparks/guests.ts";
import { LoverFields } from "../../character/CastFields.tsx";
import { MaskButton, MaskRow } from "../cast/CastRow.tsx";
import { LoverLine } from "../cast/PersonLine.tsx";
import type { DeskProps } from "../props.ts";

/** The Lover being made. Picking someone rolls the traits too, unless the player has set any. */
export function loverDraft(desk: DeskProps["desk"]) {
  const { value, onChange } = bindRecord(draftForm(desk, "lover"), {
    ...BLANK_LOVER,
    ...BLANK_DETAILS,
  });
  const hasTraits = value.virtue || value.fault || value.resistance;
  return {
    value,
    onChange,
    pick: (one: Person & GuestDetails) =>
      onChange({ ...value, ...(!hasTraits && rollLoverTraits()), ...one }),
  };
}

export function MeetLover({ desk }: DeskProps) {
  const { game } = desk;
  const { value: lover, onChange, pick } = loverDraft(desk);
  const members = castMembers(game);
  const member = members.find(({ name }) => name === lover.name.trim());
  const stranger = !member && !!lover.name;
  const { act, refusal } = useMoves(desk);
  /** With nobody chosen, the Lover is a stranger, who keeps whatever the player has filled in. */
  function meet() {
    const filledIn = Object.entries(lover).filter(([key, value]) => value && key !== "name");
    const named = lover.name.trim()
      ? lover
      : { ...lover, ...rollLoverTraits(), ...drawStranger(), ...Object.fromEntries(filledIn) };
    act(
      { type: "meet-lover", lover: named, guest: member?.guest, isRival: member?.isRival },
      { form: "lover" },
    );
  }
  function drawStranger() {
    const { name, pronouns, ...details } = drawGuest(game);
    return { name, pronouns, ...detailsOf(details) };
  }
  return (
    <>
      <MaskRow label="Who is it?">
        {members.map((one) => (
          <MaskButton {...one} pressed={one === member} onClick={() => pick(one)} />
        ))}
        <MaskButton
          mask={stranger ? lover.mask : ""}
          name="A stranger"
          unknown={!stranger}
          pressed={stranger}
          onClick={() => pick(drawGuest(game))}
        />
      </MaskRow>
      <div aria-live="polite">
        {lover.name ? (
          <LoverLine person={lover} lover={lover} />
        ) : (
          <p>Tap a mask, and the dice will say what they are like.</p>
        )}
      </div>
      <Disclosure summary="Choose the name and traits yourself">
        <LoverFields
          field="lover"
          value={lover}
          onChange={(next) => onChange({ ...lover, ...next })}
        />
      </Disclosure>

      <RuleLink gameId={desk.gameId} rule="lover#the-lover" />
      <DrawerFooter>
        {refusal}
        <button type="button" class="primary" onClick={meet}>
          {lover.name.trim() ? "This is the Lover" : "A stranger is the Lover"}
        </button>
      </DrawerFooter>
    </>
  );
}
