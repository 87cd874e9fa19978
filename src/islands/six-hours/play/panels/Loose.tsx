import { OPEN_QUESTIONS } from "../../../../../content/six-hours/sparks/answers.ts";
import type { Move } from "../../../../rules/six-hours/play.ts";
import type { Extras } from "../../../../state/desk.ts";
import { suggest } from "../../../../state/six-hours/suggest.ts";
import { formOn } from "../../../common/form.ts";
import { MoveButton } from "../../../common/MoveButton.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { Blank } from "../../Blank.tsx";
import type { OnDesk } from "../../desk.ts";

export function OpenQuestion({ desk }: OnDesk) {
  const text = formOn(desk, "question").text("text");
  const move: Move = { type: "open-thread", text: text.value };
  return (
    <>
      <Blank
        label="The question"
        placeholder="it stays in view until you settle it"
        suggest={(not) => suggest(OPEN_QUESTIONS, desk.game, { not })}
        onEnter={() => desk.act(move, { form: "question" })}
        {...text}
      />
      <MoveButton desk={desk} class="primary" form="question" move={move}>
        Leave it open
      </MoveButton>
    </>
  );
}

export function SettleThread({ desk, at }: OnDesk & { at: number }) {
  const form = formOn(desk, `thread ${desk.game.threads?.[at]}`);
  const text = form.text("text");
  const move: Move = { type: "close-thread", thread: at };
  const extras: Extras = { form: form.name, prose: text.value };
  return (
    <>
      <Blank
        label="The answer"
        placeholder="unless the story has told it already"
        onEnter={() => desk.act(move, extras)}
        {...text}
      />
      <MoveButton desk={desk} class="primary" move={move} {...extras}>
        It is settled
      </MoveButton>
    </>
  );
}

export const BringIn = ({ desk, at }: OnDesk & { at: number }) => (
  <>
    <p>
      This has happened, and waits for its moment. At the latest, it strikes as the Gift opens.{" "}
      <RuleLink book={desk.book} rule="rolling#holding-back" />
    </p>
    <MoveButton desk={desk} class="primary" move={{ type: "bring-in", danger: at }}>
      Bring it in now
    </MoveButton>
  </>
);
