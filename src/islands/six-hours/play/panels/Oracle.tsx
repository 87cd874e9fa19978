import { LIKELIHOODS } from "../../../../../content/six-hours/sparks/oracle.ts";
import { stopped } from "../../../../rules/words.ts";
import { yesOrNo } from "../../../../state/six-hours/sparks.ts";
import { formOn } from "../../../common/form.ts";
import { Token, Tokens } from "../../../common/kit/Token.tsx";
import { Throw } from "../../../common/Throw.tsx";
import { Blank } from "../../Blank.tsx";
import type { OnDesk } from "../../desk.ts";

export function Oracle({ desk }: OnDesk) {
  const form = formOn(desk, "oracle");
  const question = form.text("text");
  const middle = LIKELIHOODS[Math.floor(LIKELIHOODS.length / 2)];
  const chosen = LIKELIHOODS.find(({ name }) => name === form.text("odds").value) ?? middle;
  if (!chosen) return null;
  const asked = question.value.trim() ? stopped(question.value) : "Yes or no?";
  return (
    <>
      <Blank label="The question" placeholder="or only think it" {...question} />
      <Tokens legend="A yes is">
        {LIKELIHOODS.map(({ name }) => (
          <Token pressed={name === chosen.name} onClick={() => form.text("odds").onChange(name)}>
            {name}
          </Token>
        ))}
      </Tokens>
      <Throw
        desk={desk}
        form="oracle"
        count={1}
        label="Ask the die"
        move={(faces) => ({
          type: "aside",
          text: `${asked} ${yesOrNo(faces[0], chosen.yesFrom)}`,
          faces,
        })}
      >
        <p>{`Yes on ${chosen.yesFrom} or more.`}</p>
      </Throw>
    </>
  );
}
