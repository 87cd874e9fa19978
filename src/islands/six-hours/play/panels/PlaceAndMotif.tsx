import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { FACES, lookUp } from "#rules/dice.ts";
import { PROMPTS } from "#rules/six-hours/tables.ts";
import { rollDie } from "#state/random.ts";
import { formFor } from "../forms.ts";
import type { DeskProps } from "../props.ts";

const LISTS = ["place", "motif"] as const;
type PromptList = (typeof LISTS)[number];

export function PlaceAndMotif({ desk }: DeskProps) {
  const form = formFor(desk, "prompt");
  const faceOf = (list: PromptList) => form.oneOf(list, ["", ...FACES] as const);
  function textOf(list: PromptList): string {
    const face = faceOf(list).value;
    return face ? lookUp(PROMPTS[list], face) : "";
  }
  function roll() {
    for (const list of LISTS) faceOf(list).onChange(rollDie());
  }
  return (
    <>
      {LISTS.map((list) => {
        const { value, onChange } = faceOf(list);
        return (
          <TokenGroup legend={`The ${list}`}>
            {FACES.map((face) => (
              <Token pressed={face === value} onClick={() => onChange(face === value ? "" : face)}>
                {lookUp(PROMPTS[list], face)}
              </Token>
            ))}
          </TokenGroup>
        );
      })}

      <p class="quiet">
        From the margins of the designer's sheet, shortened and reworded by us.{" "}
        <RuleLink gameId={desk.gameId} rule="hours#prompts" />
      </p>
      <DrawerFooter>
        <button type="button" data-repeat onClick={roll}>
          Roll both
        </button>
        <MoveButton
          desk={desk}
          form={form.name}
          class="primary"
          move={{ type: "prompt", place: textOf("place"), motif: textOf("motif") }}
        >
          Note it
        </MoveButton>
      </DrawerFooter>
    </>
  );
}
