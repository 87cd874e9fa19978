import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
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

interface Props extends StoryDeskProps {
  form: DraftForm;
  by: Person;
  isLover: boolean;
  /** The buttons that play the chosen act. */
  actions(act: Face): ComponentChildren;
  /** Notes, shown above the footer. */
  children: ComponentChildren;
}

/** The six acts, to choose from or roll on, and a spark for the one that is taken. */
export function ActPicker({ desk, form, by, isLover, actions, children }: Props) {
  const { game } = desk;
  const act = chosenAct(form);
  const twist = form.text("twist");
  const spark = useRef<HTMLDivElement>(null);
  const rollAgain = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // "Roll for the act" had the focus, and has just left the footer.
    if (document.activeElement === document.body) rollAgain.current?.focus({ preventScroll: true });
    // On a short screen, the spark would otherwise appear under the footer.
    spark.current?.querySelector("textarea")?.scrollIntoView({ block: "nearest" });
  }, [act]);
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
      {act && (
        <div ref={spark}>
          <SparkField
            label="Our spark"
            labelledAsSpark
            suggest={(not) => actSpark(game, act, by, isLover, textSeenSoFar(desk, not))}
            {...twist}
          />
        </div>
      )}
      {act && (
        <button type="button" class="plain" ref={rollAgain} onClick={() => take(rollDie())}>
          Roll another
        </button>
      )}
      {children}
      <DrawerFooter>
        {act ? (
          actions(act)
        ) : (
          <button type="button" class="primary" onClick={() => take(rollDie())}>
            Roll for the act
          </button>
        )}
      </DrawerFooter>
    </>
  );
}
