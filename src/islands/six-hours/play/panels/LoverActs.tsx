import { usePreference } from "#islands/kit/hooks.ts";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import type { Face } from "#rules/dice.ts";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import { chanceToReach } from "#rules/six-hours/lover-act.ts";
import { actNeeds } from "#rules/six-hours/moves/lover-and-rival.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { percent } from "#rules/words.ts";
import { $hideOdds } from "#state/preferences.ts";
import { MaskButton, MaskRow } from "../cast/CastRow.tsx";
import { formFor } from "../forms.ts";
import type { DeskProps, StoryDeskProps } from "../props.ts";
import { ActPicker, chosenAct } from "./ActPicker.tsx";

/** The draft of who acts as a lover. A cast member is matched by name. */
export function actorDraft(desk: DeskProps["desk"]) {
  const form = formFor(desk, "act");
  const isLover = form.oneOf("isLover", desk.game.lover ? [true, false] : [false]);
  const name = form.text("name");
  const lovers = castMembers(desk.game).filter((one) => one.isLover || !one.isRival);
  return {
    form,
    lovers,
    actor: lovers.find((one) => (isLover.value ? one.isLover : one.name === name.value)),
    pick(one?: { name: string; isLover: boolean }) {
      isLover.onChange(!!one?.isLover);
      name.onChange(one?.name ?? "");
    },
  };
}

export function LoverActs({ desk }: StoryDeskProps) {
  const { form, lovers, actor, pick } = actorDraft(desk);
  const [act, counts] = [chosenAct(form), form.flag("counts")];
  const isLover = !!actor?.isLover;
  const needs = actNeeds(desk.game, isLover);
  const odds = usePreference($hideOdds) ? "" : `: ${percent(chanceToReach(needs))}`;
  const move = { isLover, guest: actor?.guest, twist: form.text("twist").value };
  const rollButton = (act: Face) => (
    <RollButton
      desk={desk}
      form={form.name}
      count={1}
      label="Roll for who benefits"
      move={([face]) => ({ type: "lover-acts", ...move, act, face, countsForRival: counts.value })}
    />
  );
  return (
    <>
      <MaskRow label="Who acts?">
        {lovers.map((one) => (
          <MaskButton {...one} pressed={one === actor} onClick={() => pick(one)} />
        ))}
        <MaskButton name="Another" unknown pressed={!actor} onClick={() => pick()} />
      </MaskRow>
      <ActPicker form={form} isLover={isLover} actions={rollButton}>
        {act && (
          <TokenGroup legend="If it goes against you" quiet>
            <Token pressed={counts.value} onClick={() => counts.onChange(!counts.value)}>
              {`if it serves ${namesOf(desk.game).rival.name}, it counts as an act`}
            </Token>
          </TokenGroup>
        )}
        <p class="quiet">
          <span>{`You benefit on ${needs} or more${odds}.`}</span>{" "}
          <RuleLink gameId={desk.gameId} rule="lover#lovers-act" />
        </p>
      </ActPicker>
    </>
  );
}
