import { LIKELIHOODS } from "#data/six-hours/suggestions.data.ts";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import { withFullStop } from "#rules/words.ts";
import { yesOrNo } from "#state/six-hours/oracle.ts";
import { SparkField } from "../../character/SparkField.tsx";
import { formFor } from "../forms.ts";
import type { DeskProps } from "../props.ts";

export function YesOrNo({ desk }: DeskProps) {
  const form = formFor(desk, "oracle");
  const question = form.text("text");
  const middle = LIKELIHOODS[Math.floor(LIKELIHOODS.length / 2)];
  const chosen = LIKELIHOODS.find(({ id }) => id === form.text("odds").value) ?? middle;
  if (!chosen) return null;
  const asked = question.value.trim() ? withFullStop(question.value) : "Yes or no?";
  return (
    <>
      <SparkField label="The question" placeholder="or only think it" {...question} />
      <TokenGroup legend="A yes is">
        {LIKELIHOODS.map(({ id, name }) => (
          <Token pressed={id === chosen.id} onClick={() => form.text("odds").onChange(id)}>
            {name}
          </Token>
        ))}
      </TokenGroup>

      <p class="quiet">{`Yes on ${chosen.yesFrom} or more.`}</p>
      <DrawerFooter>
        <RollButton
          desk={desk}
          form={form.name}
          count={1}
          label="Ask the die"
          move={(faces) => ({
            type: "aside",
            text: `${asked} ${yesOrNo(faces[0], chosen.yesFrom)}`,
            faces,
          })}
        />
      </DrawerFooter>
    </>
  );
}
