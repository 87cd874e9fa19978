import type { ComponentChildren } from "preact";
import { DieButton } from "#islands/kit/dice/Die.tsx";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { Checkbox } from "#islands/kit/fields/Fields.tsx";
import { usePreference } from "#islands/kit/hooks.ts";
import { FACES, type Face } from "#rules/dice.ts";
import { parseDice } from "#rules/parse-dice.ts";
import { nDice } from "#rules/words.ts";
import type { Desk, MoveOptions } from "#state/desk/desk.ts";
import { $realDice } from "#state/preferences.ts";
import { rollDice } from "#state/random.ts";
import { useMoves } from "./RefusalMessage.tsx";
import styles from "./RollButton.module.css";

interface Props<Game, Move> extends MoveOptions {
  desk: Desk<Game, Move>;
  form: string;
  count: number;
  label?: string;
  move(faces: [Face, ...Face[]]): Move;
  onRolled?(): void;
  /** Other buttons, to stand first in its row. */
  before?: ComponentChildren;
  /** A line to stand above it. Not for a dock, which is one row: put that line on the board. */
  children?: ComponentChildren;
}

/** Every roll goes through here: the site's dice, or real ones, tapped or typed in. */
export function RollButton<Game, const Move extends { type: string }>({
  desk,
  form,
  prose,
  question,
  count,
  label = `Roll ${nDice(count)}`,
  move,
  onRolled,
  before,
  children,
}: Props<Game, Move>) {
  const real = usePreference($realDice);
  const typed = draftForm(desk, form).text("faces");
  const { act, refuse, refusal } = useMoves(desk);
  const moveWith = (faces: Face[]) => move(faces as [Face]);
  const allowed = desk.check(moveWith(Array<Face>(count).fill(6))).ok;

  function submit(event: Event) {
    event.preventDefault();
    const parsed = real ? parseDice(typed.value) : ({ ok: true, dice: rollDice(count) } as const);
    if (real && count === 1 && !typed.value.trim())
      refuse({ reason: "Tap or type the face that your die shows." });
    else if (!parsed.ok) refuse(parsed);
    else if (parsed.dice.length !== count)
      refuse({ reason: `This takes ${nDice(count)}, and you entered ${parsed.dice.length}.` });
    else roll(parsed.dice);
  }
  function roll(faces: Face[]) {
    // Undo refills the form, and must not offer the undone dice for the next roll.
    if (allowed && typed.field) desk.draft(typed.field, null);
    if (act(moveWith(faces), { form, prose, question }).ok) onRolled?.();
  }
  /** A face tapped when all the dice are in begins the list again. */
  function add(face: Face) {
    const parsed = parseDice(typed.value);
    const before = parsed.ok && parsed.dice.length < count ? parsed.dice : [];
    typed.onChange([...before, face].join(" "));
  }

  return (
    <form
      class={styles.root}
      data-part="roll-button"
      data-real-dice={real || undefined}
      onSubmit={submit}
    >
      {refusal}
      {children && <div class={styles.note}>{children}</div>}
      {real && (
        <div
          class={styles.pad}
          data-part="real-dice-pad"
          role="group"
          aria-label="Tap the faces that came up"
        >
          {FACES.map((face) => (
            <DieButton face={face} label="I rolled a" repeat onClick={() => add(face)} />
          ))}
        </div>
      )}
      <div class={styles.row} data-part="roll-submit">
        {before}
        <Checkbox label="Real dice" value={real} onChange={(on) => $realDice.set(on)} />
        {real && (
          <input
            aria-label={`Faces of your ${nDice(count)}`}
            placeholder={count > 1 ? `${count} faces` : "its face"}
            inputMode="numeric"
            autocomplete="off"
            value={typed.value}
            onInput={({ currentTarget }) => typed.onChange(currentTarget.value)}
          />
        )}
        <button class="primary" data-refused={!allowed || undefined}>
          {label}
        </button>
      </div>
    </form>
  );
}
