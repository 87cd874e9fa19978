import { companyOf } from "../../../../rules/six-hours/company.ts";
import { actNeeds } from "../../../../rules/six-hours/intrigue.ts";
import { chanceToReach } from "../../../../rules/six-hours/lover-act.ts";
import { named } from "../../../../rules/six-hours/voice.ts";
import { percent } from "../../../../rules/words.ts";
import { formOn } from "../../../common/form.ts";
import { Token, Tokens } from "../../../common/kit/Token.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { Throw } from "../../../common/Throw.tsx";
import { $hideOdds } from "../../../../state/preferences.ts";
import { usePreference } from "../../../common/hooks.ts";
import type { OnDesk, OnStage } from "../../desk.ts";
import { MaskButton, Masks } from "../Masks.tsx";
import { Act, actIn } from "./Act.tsx";

/** Who is about to act as a lover. Someone in the cast is known by name. */
export function actorOn(desk: OnDesk["desk"]) {
  const form = formOn(desk, "act");
  const isLover = form.oneOf("isLover", desk.game.lover ? [true, false] : [false]);
  const name = form.text("name");
  const lovers = companyOf(desk.game).filter((one) => one.isLover || !one.isRival);
  return {
    form,
    lovers,
    actor: lovers.find((one) => (isLover.value ? one.isLover : one.name === name.value)),
    pick(one?: { name: string; isLover: boolean }) {
      isLover.onChange(!!one?.isLover);
      name.onChange(one?.name ?? "");
      form.text("twist").onChange("");
    },
  };
}

export function LoverActs({ desk }: OnStage) {
  const { form, lovers, actor, pick } = actorOn(desk);
  const [act, counts] = [actIn(form), form.flag("counts")];
  const isLover = !!actor?.isLover;
  const needs = actNeeds(desk.game, isLover);
  const odds = usePreference($hideOdds) ? "" : `: ${percent(chanceToReach(needs))}`;
  const move = { isLover, guest: actor?.guest, twist: form.text("twist").value };
  return (
    <>
      <Masks label="Who acts?">
        {lovers.map((one) => (
          <MaskButton {...one} pressed={one === actor} onClick={() => pick(one)} />
        ))}
        <MaskButton name="Another" veiled pressed={!actor} onClick={() => pick()} />
      </Masks>
      <Act
        desk={desk}
        form={form}
        by={actor ?? { name: "a lover", pronouns: "" }}
        isLover={isLover}
      />
      {act && (
        <>
          <Tokens legend="If it goes against you" quiet>
            <Token pressed={counts.value} onClick={() => counts.onChange(!counts.value)}>
              {named("if it serves the Rival, it counts as an act", desk.game)}
            </Token>
          </Tokens>
          <Throw
            desk={desk}
            form="act"
            count={1}
            label="Roll for who benefits"
            move={([face]) => ({
              type: "lover-acts",
              ...move,
              act,
              face,
              countsForRival: counts.value,
            })}
          >
            <p>{`You benefit on ${needs} or more${odds}`}</p>
          </Throw>
        </>
      )}
      <RuleLink book={desk.book} rule="lover#lovers-act" />
    </>
  );
}
