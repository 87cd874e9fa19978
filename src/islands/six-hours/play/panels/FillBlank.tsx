import { suggest } from "../../../../state/six-hours/suggest.ts";
import { formOn } from "../../../common/form.ts";
import { MoveButton } from "../../../common/MoveButton.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { Blank } from "../../Blank.tsx";
import type { OnDesk } from "../../desk.ts";
import type { SheetBlank } from "../blanks.ts";

export const textFor = (desk: OnDesk["desk"], { name }: SheetBlank) =>
  formOn(desk, name).text("text");

interface BlankProps extends OnDesk {
  blank: SheetBlank;
  label?: string;
  onEnter?(): void;
}

export const BlankLine = ({ desk, blank, label = blank.asks, onEnter }: BlankProps) => (
  <Blank
    label={label}
    placeholder="write it, or take a spark"
    suggest={(not) => suggest(blank.sparks, desk.game, { not })}
    onEnter={onEnter}
    {...textFor(desk, blank)}
  />
);

export function FillBlank({ desk, blank }: BlankProps) {
  const [move, extras] = blank.fill(textFor(desk, blank).value);
  return (
    <>
      <BlankLine
        desk={desk}
        blank={blank}
        label="The answer"
        onEnter={() => desk.act(move, extras)}
      />
      <MoveButton desk={desk} class="primary" move={move} {...extras}>
        So it is
      </MoveButton>
      <RuleLink book={desk.book} rule={blank.forGift ? "gift#outcomes" : "hero#open-questions"} />
    </>
  );
}
