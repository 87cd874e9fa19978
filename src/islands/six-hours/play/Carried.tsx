import { CONDITIONS } from "../../../../content/six-hours/sparks/blanks.ts";
import { suggest } from "../../../state/six-hours/suggest.ts";
import { formOn } from "../../common/form.ts";
import { useKeptFocus } from "../../common/hooks.ts";
import { IconButton } from "../../common/kit/Icon.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Blank } from "../Blank.tsx";
import type { OnDesk } from "../desk.ts";

const CARRIED = {
  conditions: { label: "A condition, which hinders", sparks: CONDITIONS },
  assets: { label: "An asset, which helps", sparks: null },
};

/** The hero's conditions or assets, and a line on which to add one. */
export function Carried({ desk, list }: OnDesk & { list: keyof typeof CARRIED }) {
  const { label, sparks } = CARRIED[list];
  const text = formOn(desk, list).text("text");
  const { act, refusal } = useActing(desk);
  const gain = () => act({ type: "gain", list, text: text.value }, { form: list });
  return (
    <div ref={useKeptFocus<HTMLDivElement>()}>
      {desk.game[list].map((item, at) => (
        <div class="hero-sheet-item" key={item}>
          <span dir="auto">{item}</span>
          <IconButton
            icon="close"
            label={`Lose ${item}`}
            onClick={() => act({ type: "lose", list, at })}
          />
        </div>
      ))}
      <div data-step tabIndex={-1}>
        <Blank
          label={label}
          suggest={sparks ? (not) => suggest(sparks, desk.game, { not }) : undefined}
          onEnter={gain}
          {...text}
        >
          <IconButton icon="plus" label={`Add to ${list}`} onClick={gain} />
        </Blank>
      </div>
      {refusal}
    </div>
  );
}
