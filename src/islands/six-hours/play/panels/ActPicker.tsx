import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import type { DraftForm } from "#islands/kit/fields/binding.ts";
import { FACES, type D6List, type Face } from "#rules/dice.ts";
import { RIVAL_ACTS, SEDUCTION_ACT } from "#rules/six-hours/tables.ts";
import { rollDie } from "#state/random.ts";
import { SparkField } from "../../character/SparkField.tsx";
import { D6Picker } from "../D6Picker.tsx";
import { StepLinks } from "../StepLinks.tsx";

export const chosenAct = (form: DraftForm): Face | undefined =>
  form.oneOf("act", [undefined, ...FACES]).value;

/** When it is the Lover who seduces, the one seduced is the hero. */
const LOVERS_ACTS = RIVAL_ACTS.map((act, at) =>
  at + 1 === SEDUCTION_ACT ? "seduces or impresses you" : act,
) as readonly string[] as D6List;

interface Props {
  form: DraftForm;
  isLover: boolean;
  /** The buttons that play the chosen act. */
  actions(act: Face): ComponentChildren;
  /** A rarer option, shown beside "Roll another". */
  link?: ComponentChildren;
  /** Notes, shown above the footer. */
  children: ComponentChildren;
}

/** The six acts, to choose from or roll on, and a field for the one that is taken. */
export function ActPicker({ form, isLover, actions, link, children }: Props) {
  const act = chosenAct(form);
  const field = useRef<HTMLDivElement>(null);
  const rollAgain = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // "Roll for the act" had the focus, and has just left the footer.
    if (document.activeElement === document.body) rollAgain.current?.focus({ preventScroll: true });
    // On a short screen, the field would otherwise appear under the footer.
    field.current?.querySelector("textarea")?.scrollIntoView({ block: "nearest" });
  }, [act]);
  const take = (face: Face) => form.text("act").onChange(String(face));
  return (
    <>
      <D6Picker
        legend="The act"
        list={isLover ? LOVERS_ACTS : RIVAL_ACTS}
        picked={act ?? null}
        onPick={take}
      />
      {act && (
        <div ref={field}>
          <SparkField label="In your words" placeholder="if you like" {...form.text("twist")} />
        </div>
      )}
      {children}
      <StepLinks>
        {act && (
          <button type="button" class="plain" ref={rollAgain} onClick={() => take(rollDie())}>
            Roll another
          </button>
        )}
        {link}
      </StepLinks>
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
