import {
  DESIRES,
  HATREDS,
  HERO_SECRETS,
  LOVER_GOALS,
  SCHEMES,
} from "../../../../../content/six-hours/sparks/answers.ts";
import { suggest } from "../../../../state/six-hours/suggest.ts";
import { MoveButton } from "../../../common/MoveButton.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { Blank } from "../../Blank.tsx";
import type { OnDesk } from "../../desk.ts";
import { textFor, type Blanks, type SheetBlank } from "../blanks.ts";

const SPARKS: Record<Blanks, string[]> = {
  loverGoal: LOVER_GOALS,
  scheme: SCHEMES,
  desire: DESIRES,
  hatred: HATREDS,
  secret: HERO_SECRETS,
};

interface BlankProps extends OnDesk {
  blank: SheetBlank;
  label?: string;
  onEnter?(): void;
}

export const BlankLine = ({ desk, blank, label = blank.asks, onEnter }: BlankProps) => (
  <Blank
    label={label}
    placeholder="write it, or take a spark"
    suggest={(not) => suggest(SPARKS[blank.name], desk.game, { not })}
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
