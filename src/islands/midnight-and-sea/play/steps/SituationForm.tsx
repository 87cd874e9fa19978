import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bindMembership, draftForm } from "#islands/kit/fields/binding.ts";
import { TextField } from "#islands/kit/fields/Fields.tsx";
import { BringBack } from "#islands/kit/fields/TypedWords.tsx";
import { Icon } from "#islands/kit/Icon.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { navigatorOf, voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { itemsOf, KINDS, LISTS, type ListName } from "#rules/midnight-and-sea/lists.ts";
import { earnsBonus } from "#rules/midnight-and-sea/moves/before-situation.ts";
import { otherSide } from "#rules/midnight-and-sea/tables.ts";
import { drawSituation } from "#state/midnight-and-sea/draw-situation.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { unstruck } from "#state/midnight-and-sea/items.ts";
import type { DeskProps } from "../board/step-context.ts";
import { Note } from "../board/step-parts.tsx";
import styles from "./SituationForm.module.css";

/** The draft for the Voyager's setting: its items, and its typed text or else the drawn text. */
function situationDraft({ desk }: DeskProps) {
  const { setting } = voyagerOf(desk.game);
  const form = draftForm(desk, FORMS.frame(desk.game));
  const [typed, drawn] = [form.text(`${setting}-text`), form.text(`${setting}-drawn`)];
  const items = form.someOf(setting, itemsOf(setting));
  return { form, items, typed, drawn, text: typed.value.trim() ? typed.value : drawn.value };
}

/** The three lists, one open at a time. Picking from one opens the next. */
export function SituationForm({ desk }: DeskProps) {
  const { game } = desk;
  const { setting } = voyagerOf(game);
  const { circled, name } = navigatorOf(game);
  const { form, items, typed, drawn } = situationDraft({ desk });
  const [opened, open] = useState<{ kind: ListName; drawnText: string } | null>(null);
  const [writing, setWriting] = useState(false);
  const textField = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (writing) textField.current?.querySelector("textarea")?.focus();
  }, [writing]);
  // A crossing puts the field away, unless the Navigator is typing in it on another device.
  useLayoutEffect(() => setWriting(!!textField.current?.matches(":focus-within")), [setting]);
  const pickedOf = (kind: ListName) =>
    items.value.filter((item) => LISTS[setting][kind].includes(item));
  // A fresh draw closes the list, to make room for its sentence.
  const next = KINDS.find(
    (kind) => !pickedOf(kind).length && unstruck(setting, kind, game.struck).length,
  );
  const shown = opened?.drawnText === drawn.value ? opened.kind : next;

  function item(text: string) {
    const { value, onChange } = bindMembership(items, text);
    function toggle() {
      onChange(!value);
      drawn.onChange("");
      open(value && shown ? { kind: shown, drawnText: "" } : null);
    }
    const isCircled = circled.includes(text);
    return (
      <Token
        key={text}
        pressed={value}
        label={isCircled ? `${text}, circled` : text}
        onClick={toggle}
      >
        {isCircled ? `◯ ${text}` : text}
      </Token>
    );
  }

  return (
    <>
      <div class={styles.kinds}>
        {KINDS.map((kind) => (
          <button
            type="button"
            aria-expanded={kind === shown}
            onClick={() => open(kind === shown ? null : { kind, drawnText: drawn.value })}
          >
            <small>{kind}</small> <b>{pickedOf(kind).join(", ") || "—"}</b>
          </button>
        ))}
      </div>
      {shown && (
        <div class={styles.list}>
          <TokenGroup legend={shown} quiet>
            {unstruck(setting, shown, game.struck).map(item)}
          </TokenGroup>
        </div>
      )}
      {drawn.value && !shown && (
        <p class={styles.drawn}>
          <span class="eyebrow">Our suggestion</span> <span dir="auto">{drawn.value}</span>
        </p>
      )}
      {earnsBonus(game, items.value) && <Note>{`A circled item earns ${name} a die.`}</Note>}
      {writing || typed.value ? (
        <div ref={textField} onFocusIn={() => setWriting(true)}>
          <TextField label="The situation, in your words" long {...typed} />
        </div>
      ) : (
        items.value.length > 0 &&
        !shown && (
          <button type="button" class="plain" onClick={() => setWriting(true)}>
            {drawn.value ? "Write your own" : "Write it down, if you like"}
          </button>
        )
      )}
      {/* What was typed for the other setting, before the Voyager crossed. */}
      <BringBack {...typed} field={form.text(`${otherSide(setting)}-text`).field} />
    </>
  );
}

export function SituationButtons({ desk }: DeskProps) {
  const { sheet, setting } = voyagerOf(desk.game);
  const { form, items, drawn, text } = situationDraft({ desk });
  function draw() {
    const situation = drawSituation(sheet, setting, desk.game.struck);
    items.onChange(situation.items);
    drawn.onChange(situation.text);
  }
  return (
    <>
      <button type="button" class={styles.draw} data-repeat onClick={draw}>
        <Icon name="spark" />
        <span>{drawn.value ? "Draw again" : "Draw one"}</span>
      </button>
      <MoveButton
        desk={desk}
        class="primary"
        form={form.name}
        prose={text}
        move={{ type: "frame", items: items.value, text }}
      >
        Frame it
      </MoveButton>
    </>
  );
}
