import { useContext } from "preact/hooks";
import { playerAt } from "../../../rules/midnight-and-sea/game.ts";
import { epilogueSides } from "../../../rules/midnight-and-sea/handover.ts";
import { deciderOf } from "../../../rules/midnight-and-sea/seats.ts";
import type { List, Sheet } from "../../../rules/midnight-and-sea/sheet.ts";
import { SIDES, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { count, unstopped } from "../../../rules/words.ts";
import { url } from "../../../site.ts";
import { FORMS } from "../../../state/midnight-and-sea/drafts.ts";
import { Text } from "../../common/Fields.tsx";
import { formOn } from "../../common/form.ts";
import { Icon } from "../../common/kit/Icon.tsx";
import { Verdict } from "../../common/kit/Verdict.tsx";
import { MoveButton } from "../../common/MoveButton.tsx";
import { OpenView } from "../../common/stage/Stage.tsx";
import { Ask, StepBoard } from "./StepBoard.tsx";
import { StepDock } from "./StepDock.tsx";
import { useHands, type OnDesk } from "./table.ts";
import { ICON } from "../sheet/signs.ts";
import "./Epilogue.css";

const question = (sheet: Sheet, side: Side) =>
  side === "sea"
    ? `How did I end up with what I did not want: ${unstopped(sheet.sea.shuns)}?`
    : `How did ${sheet.name} end up with what (s)he did not need: ${unstopped(sheet.midnight.shuns)}?`;

/** What is left of one side of a character, and what the night took. */
const Remains = ({ list }: { list: List }) => (
  <ul class="epilogue-lines">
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

export function Epilogue({ desk }: OnDesk) {
  const seat = deciderOf(desk.game);
  const { sheet } = playerAt(desk.game, seat);
  const mine = useHands(desk.game).holds(seat);
  const form = formOn(desk, FORMS.epilogue(seat));
  const text = form.text("text");
  return (
    <>
      <StepBoard desk={desk} showing={seat}>
        <Ask desk={desk} />
        <div class="step-cards epilogue">
          {SIDES.map((side) => (
            <div data-world={side}>
              <p dir="auto">
                <Icon name={ICON[side]} />{" "}
                <span>
                  {epilogueSides(sheet).includes(side)
                    ? question(sheet, side)
                    : "Nothing is left here."}
                </span>
              </p>
              <Remains list={sheet[side]} />
            </div>
          ))}
        </div>
        {mine && <Text label="Tell it aloud, or write it here" long {...text} />}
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

export function Ended({ desk }: OnDesk) {
  const { players, turn } = desk.game;
  const open = useContext(OpenView);
  const burns = players.flatMap(({ sheet }) => SIDES.flatMap((side) => sheet[side].burned)).length;
  return (
    <>
      <StepBoard desk={desk} label="The tide is out">
        <div class="epilogue-end">
          <Verdict
            tone="mixed"
            note={`${count(turn, "situation")}, and ${burns ? count(burns, "entry", "entries") : "nothing"} left in ashes.`}
          >
            The tide is out
          </Verdict>
        </div>
        <a href={url(`${desk.book}/play/`)} class="button plain">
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
