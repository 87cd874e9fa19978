import type { Face } from "../../rules/dice.ts";
import { parseDice } from "../../rules/parse-dice.ts";
import { nDice } from "../../rules/words.ts";
import type { Desk } from "../../state/desk.ts";
import { $realDice } from "../../state/preferences.ts";
import { rollDice } from "../../state/random.ts";
import { Check, Text } from "./Fields.tsx";
import { formOn } from "./form.ts";
import { usePreference } from "./hooks.ts";
import { useActing } from "./Refused.tsx";

interface Props<Game, Move> {
  desk: Desk<Game, Move>;
  form: string;
  count: number;
  label?: string;
  move(faces: [Face, ...Face[]]): Move;
}

/** Every roll goes through here: the site's dice, or real ones typed in. */
export function Throw<Game, const Move extends { type: string }>({
  desk,
  form,
  count,
  label = `Roll ${nDice(count)}`,
  move,
}: Props<Game, Move>) {
  const real = usePreference($realDice);
  const typed = formOn(desk, form).text("faces");
  const { act, refuse, refusal } = useActing(desk);
  const moveWith = (faces: Face[]) => move(faces as [Face]);
  const allowed = desk.check(moveWith(Array<Face>(count).fill(6))).ok;

  function submit(event: Event) {
    event.preventDefault();
    const parsed = real ? parseDice(typed.value) : ({ ok: true, dice: rollDice(count) } as const);
    if (!parsed.ok) refuse(parsed);
    else if (parsed.dice.length !== count)
      refuse({ reason: `This takes ${nDice(count)}, and you typed ${parsed.dice.length}.` });
    else act(moveWith(parsed.dice), { form });
  }

  return (
    <form class="row throw" onSubmit={submit}>
      {real && <Text label={`Faces of your ${nDice(count)}`} {...typed} />}
      <button class="primary" data-refused={!allowed || undefined}>
        {label}
      </button>
      <Check label="Real dice" value={real} onChange={(on) => $realDice.set(on)} />
      {refusal}
    </form>
  );
}
