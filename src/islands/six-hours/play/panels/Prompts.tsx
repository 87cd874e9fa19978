import { PROMPTS } from "../../../../rules/six-hours/tables.ts";
import { drawFrom } from "../../../../state/random.ts";
import { formOn } from "../../../common/form.ts";
import { Token, Tokens } from "../../../common/kit/Token.tsx";
import { MoveButton } from "../../../common/MoveButton.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { DockRow } from "../../../common/stage/parts.tsx";
import type { OnDesk } from "../../desk.ts";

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
