import { OPEN_QUESTIONS } from "#content/six-hours/sparks/answers.ts";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import type { Move } from "#rules/six-hours/play.ts";
import type { MoveOptions } from "#state/desk/desk.ts";
import { suggest } from "#state/six-hours/suggest.ts";
import { SparkField } from "../../character/SparkField.tsx";
import type { DeskProps } from "../props.ts";

export function OpenThread({ desk }: DeskProps) {
  const text = draftForm(desk, "question").text("text");
  const move: Move = { type: "open-thread", text: text.value };
  return (
    <>
      <SparkField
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

export function SettleThread({ desk, at }: DeskProps & { at: number }) {
  // Keyed by the player's own question, which is unique. Its index changes as others are settled.
  const form = draftForm(desk, `thread ${desk.game.threads?.[at]}`);
  const text = form.text("text");
  const move: Move = { type: "close-thread", thread: at };
  const options: MoveOptions = { form: form.name, prose: text.value };
  return (
    <>
      <SparkField
        label="The answer"
        placeholder="unless the story has told it already"
        onEnter={() => desk.act(move, options)}
        {...text}
      />
      <MoveButton desk={desk} class="primary" move={move} {...options}>
        It is settled
      </MoveButton>
    </>
  );
}

export const BringInDanger = ({ desk, at }: DeskProps & { at: number }) => (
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
