import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { earnsBonus } from "../../../rules/midnight-and-sea/between.ts";
import { navigatorOf, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { itemsOf, KINDS, LISTS, type Kind } from "../../../rules/midnight-and-sea/lists.ts";
import { drawSituation } from "../../../state/midnight-and-sea/draw.ts";
import { unstruck } from "../../../state/midnight-and-sea/items.ts";
import { FORMS } from "../../../state/midnight-and-sea/drafts.ts";
import { Text } from "../../common/Fields.tsx";
import { formOn, memberOf } from "../../common/form.ts";
import { Icon } from "../../common/kit/Icon.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { MoveButton } from "../../common/MoveButton.tsx";
import type { OnDesk } from "./table.ts";
import "./Framing.css";

/** The situation as it stands: its items, and the words that were typed, or else those drawn. */
function framing({ desk }: OnDesk) {
  const { setting } = voyagerOf(desk.game);
  const form = formOn(desk, FORMS.frame(desk.game));
  const [typed, drawn] = [form.text("text"), form.text(`${setting}-drawn`)];
  const items = form.someOf(setting, itemsOf(setting));
  return { form, items, typed, drawn, text: typed.value.trim() ? typed.value : drawn.value };
}

/** The three lists, one open at a time. Picking from one opens the next. */
export function Framing({ desk }: OnDesk) {
  const { game } = desk;
  const { setting } = voyagerOf(game);
  const { circled, name } = navigatorOf(game);
  const { items, typed, drawn } = framing({ desk });
  const [opened, open] = useState<{ kind: Kind; over: string } | null>(null);
  const [writing, setWriting] = useState(false);
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (writing) words.current?.querySelector("textarea")?.focus();
  }, [writing]);
  const pickedOf = (kind: Kind) =>
    items.value.filter((item) => LISTS[setting][kind].includes(item));
  // A fresh draw closes the list, to make room for its sentence.
  const next = KINDS.find(
    (kind) => !pickedOf(kind).length && unstruck(setting, kind, game.struck).length,
  );
  const shown = opened?.over === drawn.value ? opened.kind : next;

  function item(text: string) {
    const { value, onChange } = memberOf(items, text);
    function toggle() {
      onChange(!value);
      drawn.onChange("");
      open(value && shown ? { kind: shown, over: "" } : null);
    }
    const ringed = circled.includes(text);
    return (
      <Token key={text} pressed={value} label={ringed ? `${text}, circled` : text} onClick={toggle}>
        {ringed ? `◯ ${text}` : text}
      </Token>
    );
  }

  return (
    <>
      <div class="framing-kinds">
        {KINDS.map((kind) => (
          <button
            type="button"
            aria-expanded={kind === shown}
            onClick={() => open(kind === shown ? null : { kind, over: drawn.value })}
          >
            <small>{kind}</small> <b>{pickedOf(kind).join(", ") || "—"}</b>
          </button>
        ))}
      </div>
      {shown && (
        <div class="framing-list">
          <Tokens legend={shown} quiet>
            {unstruck(setting, shown, game.struck).map(item)}
          </Tokens>
        </div>
      )}
      {drawn.value && !shown && (
        <p class="framing-drawn">
          <span class="eyebrow">Our suggestion</span> <span dir="auto">{drawn.value}</span>
        </p>
      )}
      {earnsBonus(game, items.value) && (
        <p class="step-note" dir="auto">{`A circled item earns ${name} a die.`}</p>
      )}
      {writing || typed.value ? (
        <div ref={words} onInput={() => setWriting(true)}>
          <Text label="The situation, in your words" long {...typed} />
        </div>
      ) : (
        items.value.length > 0 &&
        !shown && (
          <button type="button" class="plain" onClick={() => setWriting(true)}>
            {drawn.value ? "Write your own" : "Write it down, if you like"}
          </button>
        )
      )}
    </>
  );
}

export function FramingButtons({ desk }: OnDesk) {
  const { sheet, setting } = voyagerOf(desk.game);
  const { form, items, drawn, text } = framing({ desk });
  function draw() {
    const scene = drawSituation(sheet, setting, desk.game.struck);
    items.onChange(scene.items);
    drawn.onChange(scene.text);
  }
  return (
    <>
      <button type="button" class="framing-draw" data-repeat onClick={draw}>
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
