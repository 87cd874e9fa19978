import { OPEN_QUESTIONS } from "#data/six-hours/suggestions.data.ts";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import type { Move } from "#rules/six-hours/play.ts";
import type { MoveOptions } from "#state/desk/desk.ts";
import { suggest } from "#state/six-hours/suggest.ts";
import { SparkField } from "../../character/SparkField.tsx";
import { formFor } from "../forms.ts";
import type { DeskProps } from "../props.ts";

export function OpenThread({ desk }: DeskProps) {
  const form = formFor(desk, "question");
  const text = form.text("text");
  const move: Move = { type: "open-thread", text: text.value };
  return (
    <>
      <SparkField
        label="The question"
        placeholder="it stays in view until you settle it"
        suggest={(not) => suggest(OPEN_QUESTIONS, desk.game, not)}
        onEnter={() => desk.act(move, { form: form.name })}
        {...text}
      />
      <DrawerFooter>
        <MoveButton desk={desk} class="primary" form={form.name} move={move}>
          Leave it open
        </MoveButton>
      </DrawerFooter>
    </>
  );
}

/** Where a text is in a list. If another device has removed it, this is past the end, and is refused. */
const placeIn = (list: string[], text: string) =>
  list.includes(text) ? list.indexOf(text) : list.length;

export function SettleThread({ desk, thread }: DeskProps & { thread: string }) {
  const form = draftForm(desk, `thread ${thread}`);
  const text = form.text("text");
  const move: Move = { type: "close-thread", thread: placeIn(desk.game.threads ?? [], thread) };
  const options: MoveOptions = { form: form.name, prose: text.value };
  return (
    <>
      <SparkField
        label="The answer"
        placeholder="unless the story has told it already"
        onEnter={() => desk.act(move, options)}
        {...text}
      />
      <DrawerFooter>
        <MoveButton desk={desk} class="primary" move={move} {...options}>
          It is settled
        </MoveButton>
      </DrawerFooter>
    </>
  );
}

export const BringInDanger = ({ desk, danger }: DeskProps & { danger: string }) => (
  <>
    <p>
      This has happened, and waits for its moment. At the latest, it strikes as the Gift opens.{" "}
      <RuleLink gameId={desk.gameId} rule="rolling#holding-back" />
    </p>
    <DrawerFooter>
      <MoveButton
        desk={desk}
        class="primary"
        move={{ type: "bring-in", danger: placeIn(desk.game.heldDangers, danger) }}
      >
        Bring it in now
      </MoveButton>
    </DrawerFooter>
  </>
);
