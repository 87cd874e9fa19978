import { FACES, lookUp, type D6List, type Face } from "../../../../rules/dice.ts";
import type { Person } from "../../../../rules/six-hours/cast.ts";
import { deedOf } from "../../../../rules/six-hours/intrigue.ts";
import { RIVAL_ACTS } from "../../../../rules/six-hours/tables.ts";
import { rollDie } from "../../../../state/random.ts";
import { actSpark } from "../../../../state/six-hours/sparks.ts";
import { type Form } from "../../../common/form.ts";
import { Blank } from "../../Blank.tsx";
import type { OnStage } from "../../desk.ts";
import { SixOf } from "../../SixOf.tsx";
import { seenIn } from "../story/spark.ts";

export const actIn = (form: Form): Face | undefined =>
  FACES.find((face) => lookUp(RIVAL_ACTS, face) === form.text("act").value);

interface ActProps extends OnStage {
  form: Form;
  by: Person;
  isLover: boolean;
}

/** The six acts, to choose from or roll on, and a spark for the one that is taken. */
export function Act({ desk, form, by, isLover }: ActProps) {
  const { game } = desk;
  const act = actIn(form);
  const twist = form.text("twist");
  function take(face: Face) {
    form.text("act").onChange(lookUp(RIVAL_ACTS, face));
    twist.onChange(actSpark(game, face, by, isLover, seenIn(desk, "")));
  }
  const deeds = FACES.map((face) => deedOf(game, face, isLover)) as unknown as D6List;
  return (
    <>
      <SixOf legend="The act" list={deeds} picked={act ?? null} onPick={take} />
      <button type="button" class={act ? undefined : "primary"} onClick={() => take(rollDie())}>
        {act ? "Roll another" : "Roll for the act"}
      </button>
      {act && (
        <Blank
          label="Our spark"
          ours
          suggest={(not) => actSpark(game, act, by, isLover, seenIn(desk, not))}
          {...twist}
        />
      )}
    </>
  );
}
