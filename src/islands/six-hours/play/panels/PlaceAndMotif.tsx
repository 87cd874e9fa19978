import { draftForm } from "#islands/kit/fields/binding.ts";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { DockRow } from "#islands/stage/Board.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { PROMPTS } from "#rules/six-hours/tables.ts";
import { drawFrom } from "#state/random.ts";
import type { DeskProps } from "../props.ts";

export function PlaceAndMotif({ desk }: DeskProps) {
  const form = draftForm(desk, "prompt");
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
          <TokenGroup legend={`The ${list}`}>
            {PROMPTS[list].map((entry) => (
              <Token
                pressed={entry === value}
                onClick={() => onChange(entry === value ? "" : entry)}
              >
                {entry}
              </Token>
            ))}
          </TokenGroup>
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
