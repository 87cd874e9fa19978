import { CONDITIONS } from "#data/six-hours/suggestions.data.ts";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { useFocusFallback } from "#islands/kit/hooks.ts";
import { IconButton } from "#islands/kit/Icon.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { suggest } from "#state/six-hours/suggest.ts";
import { SparkField } from "../../character/SparkField.tsx";
import type { DeskProps } from "../props.ts";
import heroSheetStyles from "./HeroSheet.module.css";

const LISTS = {
  conditions: { label: "A condition, which hinders", sparks: CONDITIONS },
  assets: { label: "An asset, which helps", sparks: null },
};

/** The hero's conditions or assets, and a field to add one. */
export function ConditionsOrAssets({ desk, list }: DeskProps & { list: keyof typeof LISTS }) {
  const { label, sparks } = LISTS[list];
  const text = draftForm(desk, list).text("text");
  const { act, refusal } = useMoves(desk);
  const gain = () => act({ type: "gain", list, text: text.value }, { form: list });
  return (
    <div ref={useFocusFallback<HTMLDivElement>()}>
      {desk.game[list].map((item, at) => (
        <div class={heroSheetStyles.item} key={item}>
          <span dir="auto">{item}</span>
          <IconButton
            icon="close"
            label={`Lose ${item}`}
            onClick={() => act({ type: "lose", list, at })}
          />
        </div>
      ))}
      <div data-step tabIndex={-1}>
        <SparkField
          label={label}
          suggest={sparks ? (not) => suggest(sparks, desk.game, not) : undefined}
          onEnter={gain}
          {...text}
        >
          <IconButton icon="plus" label={`Add to ${list}`} onClick={gain} />
        </SparkField>
      </div>
      {refusal}
    </div>
  );
}
