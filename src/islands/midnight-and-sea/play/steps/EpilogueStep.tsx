import { useContext } from "preact/hooks";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { TextField } from "#islands/kit/fields/Fields.tsx";
import { Icon } from "#islands/kit/Icon.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { OpenView } from "#islands/stage/contexts.ts";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { playerAt } from "#rules/midnight-and-sea/game.ts";
import { epilogueSides } from "#rules/midnight-and-sea/moves/end-of-turn.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import type { List, Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { plural, withoutFullStop } from "#rules/words.ts";
import { url } from "#site.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { SIDE_ICONS } from "../../character/sheet/labels.ts";
import { useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { Cards } from "../board/step-parts.tsx";
import { StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import styles from "./EpilogueStep.module.css";

const question = (sheet: Sheet, side: Side) =>
  side === "sea"
    ? `How did I end up with what I did not want: ${withoutFullStop(sheet.sea.shuns)}?`
    : `How did ${sheet.name} end up with what (s)he did not need: ${withoutFullStop(sheet.midnight.shuns)}?`;

/** One list's live and burned entries at the end of the game. */
const FinalEntries = ({ list }: { list: List }) => (
  <ul class={styles.entries}>
    {list.slots.map((entry) => entry && <li dir="auto">{entry.name}</li>)}
    {list.burned.map(({ name }) => (
      <li data-burned>
        <Icon name="flame" />
        <s dir="auto">{name}</s>
        <span class="sr-only">, burned</span>
      </li>
    ))}
  </ul>
);

export function EpilogueStep({ desk }: DeskProps) {
  const seat = deciderOf(desk.game);
  const { sheet } = playerAt(desk.game, seat);
  const mine = useSeatAccess(desk.game).holds(seat);
  const form = draftForm(desk, FORMS.epilogue(seat));
  const text = form.text("text");
  return (
    <>
      <StepBoard desk={desk} showing={seat}>
        <StepPrompt desk={desk} />
        <Cards class={styles.root}>
          {SIDES.map((side) => (
            <div data-world={side}>
              <p dir="auto">
                <Icon name={SIDE_ICONS[side]} />{" "}
                <span>
                  {epilogueSides(sheet).includes(side)
                    ? question(sheet, side)
                    : "Nothing is left here."}
                </span>
              </p>
              <FinalEntries list={sheet[side]} />
            </div>
          ))}
        </Cards>
        {mine && <TextField label="Tell it aloud, or write it here" long {...text} />}
      </StepBoard>
      <StepDock desk={desk}>
        {mine && !text.value.trim() && (
          <MoveButton desk={desk} form={form.name} move={{ type: "epilogue", told: false }}>
            Leave it untold
          </MoveButton>
        )}
        {mine && (
          <MoveButton
            desk={desk}
            class="primary"
            form={form.name}
            prose={text.value}
            move={{ type: "epilogue", told: true }}
          >
            It is told
          </MoveButton>
        )}
      </StepDock>
    </>
  );
}

export function EndedStep({ desk }: DeskProps) {
  const { players, turn } = desk.game;
  const open = useContext(OpenView);
  const burns = players.flatMap(({ sheet }) => SIDES.flatMap((side) => sheet[side].burned)).length;
  return (
    <>
      <StepBoard desk={desk} label="The tide is out">
        <div class={styles.end}>
          <Verdict
            tone="mixed"
            note={`${plural(turn, "situation")}, and ${burns ? plural(burns, "entry", "entries") : "nothing"} left in ashes.`}
          >
            The tide is out
          </Verdict>
        </div>
        <a href={url(`${desk.gameId}/play/`)} class="button plain">
          Lay a new table
        </a>
      </StepBoard>
      <StepDock desk={desk}>
        <button type="button" class="primary" onClick={() => open("story")}>
          Read the story
        </button>
      </StepDock>
    </>
  );
}
