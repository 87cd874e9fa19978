import { LIKELIHOODS } from "../../../../../content/six-hours/sparks/oracle.ts";
import { PROMPTS } from "../../../../rules/six-hours/tables.ts";
import { stopped } from "../../../../rules/words.ts";
import { drawFrom } from "../../../../state/random.ts";
import { yesOrNo } from "../../../../state/six-hours/sparks.ts";
import { formOn } from "../../../common/form.ts";
import { Token, Tokens } from "../../../common/kit/Token.tsx";
import { MoveButton } from "../../../common/MoveButton.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { MenuItem } from "../../../common/stage/Menu.tsx";
import { DockRow } from "../../../common/stage/parts.tsx";
import { Throw } from "../../../common/Throw.tsx";
import { Blank } from "../../Blank.tsx";
import type { OnDesk, OnStage } from "../../desk.ts";
import { useOpen } from "../panel.ts";
import { sparkGuest, sparkTwist } from "../story/spark.ts";

export function Sparks({ desk }: OnStage) {
  const open = useOpen();
  const draw = (spark: typeof sparkGuest) => () => {
    spark(desk);
    open(null);
  };
  return (
    <>
      <p class="quiet">These are ours, not the designer's. None is a rule: take what you like.</p>
      <div class="menu">
        <MenuItem icon="spark" onClick={draw(sparkTwist)}>
          A twist
        </MenuItem>
        <MenuItem icon="plus" onClick={draw(sparkGuest)}>
          A guest
        </MenuItem>
        <MenuItem icon="tick" onClick={() => open({ name: "oracle" })}>
          Yes or no?
        </MenuItem>
        <MenuItem icon="moon" onClick={() => open({ name: "prompt" })}>
          A place and a motif
        </MenuItem>
        <MenuItem icon="pencil" onClick={() => open({ name: "question" })}>
          A question to leave open
        </MenuItem>
      </div>
      <Throw
        desk={desk}
        form="free"
        count={1}
        label="Roll a free die"
        move={(faces) => ({ type: "aside", text: "A free die", faces })}
      />
    </>
  );
}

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

export function Prompts({ desk }: OnDesk) {
  const form = formOn(desk, "prompt");
  const [place, motif] = [form.text("place"), form.text("motif")];
  function roll() {
    place.onChange(drawFrom(PROMPTS.place));
    motif.onChange(drawFrom(PROMPTS.motif));
  }
  return (
    <>
      {(["place", "motif"] as const).map((list) => {
        const { value, onChange } = form.text(list);
        return (
          <Tokens legend={`The ${list}`}>
            {PROMPTS[list].map((entry) => (
              <Token
                pressed={entry === value}
                onClick={() => onChange(entry === value ? "" : entry)}
              >
                {entry}
              </Token>
            ))}
          </Tokens>
        );
      })}
      <DockRow>
        <button type="button" data-repeat onClick={roll}>
          Roll both
        </button>
        <MoveButton
          desk={desk}
          form="prompt"
          class="primary"
          move={{ type: "prompt", place: place.value, motif: motif.value }}
        >
          Note it
        </MoveButton>
      </DockRow>
      <p class="quiet">
        From the margins of the designer's sheet, shortened and reworded by us.{" "}
        <RuleLink book={desk.book} rule="hours#prompts" />
      </p>
    </>
  );
}
