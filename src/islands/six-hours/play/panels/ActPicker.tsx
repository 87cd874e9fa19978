import type { DraftForm } from "#islands/kit/fields/binding.ts";
import { FACES, type Face } from "#rules/dice.ts";
import type { Person } from "#rules/six-hours/cast.ts";
import { actTexts } from "#rules/six-hours/narration.ts";
import { rollDie } from "#state/random.ts";
import { actSpark } from "#state/six-hours/sparks.ts";
import { SparkField } from "../../character/SparkField.tsx";
import { D6Picker } from "../D6Picker.tsx";
import { textSeenSoFar } from "../journal/spark-draft.ts";
import type { StoryDeskProps } from "../props.ts";

export const chosenAct = (form: DraftForm): Face | undefined =>
  form.oneOf("act", [undefined, ...FACES]).value;

interface ActProps extends StoryDeskProps {
  form: DraftForm;
  by: Person;
  isLover: boolean;
}

/** The six acts, to choose from or roll on, and a spark for the one that is taken. */
export function ActPicker({ desk, form, by, isLover }: ActProps) {
  const { game } = desk;
  const act = chosenAct(form);
  const twist = form.text("twist");
  function take(face: Face) {
    form.text("act").onChange(String(face));
    twist.onChange(actSpark(game, face, by, isLover, textSeenSoFar(desk, "")));
  }
  return (
    <>
      <D6Picker
        legend="The act"
        list={actTexts(game, isLover)}
        picked={act ?? null}
        onPick={take}
      />
      <button type="button" class={act ? undefined : "primary"} onClick={() => take(rollDie())}>
        {act ? "Roll another" : "Roll for the act"}
      </button>
      {act && (
        <SparkField
          label="Our spark"
          labelledAsSpark
          suggest={(not) => actSpark(game, act, by, isLover, textSeenSoFar(desk, not))}
          {...twist}
        />
      )}
    </>
  );
}
