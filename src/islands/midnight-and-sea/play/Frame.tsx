import { useLayoutEffect } from "preact/hooks";
import { earnsBonus, sceneToResume, voyagerMust } from "../../../rules/midnight-and-sea/between.ts";
import { navigatorOf, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { itemsOf, KINDS, LISTS } from "../../../rules/midnight-and-sea/lists.ts";
import { listed } from "../../../rules/words.ts";
import { drawItems } from "../../../state/midnight-and-sea/draw.ts";
import { Check, Group, More, Text } from "../../common/Fields.tsx";
import { formOn, memberOf } from "../../common/form.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { Panels } from "../../common/play/Panels.tsx";
import { Cross, Spend } from "./Between.tsx";
import type { OnDesk } from "./desk.ts";

function NewSituation({ desk }: OnDesk) {
  const { game } = desk;
  const { setting, sheet } = voyagerOf(game);
  const { circled, name } = navigatorOf(game);
  const form = formOn(desk, `turn${game.turn}`);
  const items = form.someOf(setting, itemsOf(setting));
  const text = form.text("text");
  const undrawn = !(`${form.name}.${setting}` in desk.drafts);
  useLayoutEffect(() => {
    if (undrawn) items.onChange(drawItems(setting));
  }, [undrawn, setting, game.turn]);
  const marked = (item: string) =>
    circled.includes(item) ? (
      <span class="circled">
        {item}
        <span class="sr-only"> (circled)</span>
      </span>
    ) : (
      item
    );

  return (
    <>
      <p>
        {sheet.name} {setting === "sea" ? "wants" : "needs"} <b>{sheet[setting].seeks}</b>, and{" "}
        {setting === "sea" ? "does not want" : "is avoiding"} <b>{sheet[setting].shuns}</b>. Build
        on either, with:
      </p>
      <div class="row">
        <p class="drawn grow" aria-live="polite">
          {items.value.map((item) => (
            <span>
              {marked(item)}
              <span class="sr-only">, </span>
            </span>
          ))}
        </p>
        <button type="button" class="plain" onClick={() => items.onChange(drawItems(setting))}>
          Draw again
        </button>
      </div>
      <More summary="Choose from the lists">
        {KINDS.map((kind) => (
          <Group legend={kind}>
            {LISTS[setting][kind].map((item) => (
              <Check key={item} label={marked(item)} {...memberOf(items, item)} />
            ))}
          </Group>
        ))}
      </More>
      <Text label="The situation" placeholder="Tell it aloud, or write it here." {...text} />
      <div class="row">
        <MoveButton
          desk={desk}
          class="primary"
          form={form.name}
          prose={text.value}
          move={{ type: "frame", items: items.value, text: text.value }}
        >
          Frame it
        </MoveButton>
        {earnsBonus(game, items.value) && <p>A circled item earns {name} a die.</p>}
      </div>
    </>
  );
}

export function Frame({ desk }: OnDesk) {
  const { game } = desk;
  const duty = voyagerMust(game);
  const waiting = sceneToResume(game);
  const spend = <Spend desk={desk} />;
  if (duty === "buy") return spend;
  return (
    <>
      {duty ? (
        <Cross desk={desk} />
      ) : waiting ? (
        <>
          <p class="prose-entry">
            <b>{listed(waiting.items)}.</b> {waiting.text}
          </p>
          <MoveButton desk={desk} class="primary" move={{ type: "resume" }}>
            Resume it, mid-scene
          </MoveButton>
        </>
      ) : (
        <NewSituation desk={desk} />
      )}
      <Panels
        desk={desk}
        panels={[
          ["Spend pool dice", `turn${game.turn}`, spend],
          !duty && [`${voyagerOf(game).name} crosses over`, "cross", <Cross desk={desk} />],
        ]}
      />
    </>
  );
}
