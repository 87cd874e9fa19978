import { useContext } from "preact/hooks";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { OpenView } from "#islands/stage/contexts.ts";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { playerAt, type Game } from "#rules/midnight-and-sea/game.ts";
import { epilogueSides } from "#rules/midnight-and-sea/moves/end-of-turn.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { SETTINGS, SIDES } from "#rules/midnight-and-sea/tables.ts";
import { url } from "#site.ts";
import { questionFor } from "#state/midnight-and-sea/cues.ts";
import { whyEnded } from "#state/midnight-and-sea/ending.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { OUTCOMES } from "#state/midnight-and-sea/scenes.ts";
import { SIDE_ICONS } from "../../character/sheet/labels.ts";
import { StepContext, useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { Headline, Note, WorldCards } from "../board/step-parts.tsx";
import { SituationText, StepBoard } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import { QuestionText, Speaker } from "../board/Telling.tsx";
import styles from "./EpilogueStep.module.css";

/** What a character has been through, and has left: something to make the epilogue from. */
function CharacterNight({ game, seat }: { game: Game; seat: number }) {
  const { sheet } = playerAt(game, seat);
  const situations = (game.past ?? []).filter((one) => one.seat === seat);
  const left = {
    Burned: SIDES.flatMap((side) => sheet[side].burned.map(({ name }) => name)),
    "Still has": SIDES.flatMap((side) => sheet[side].slots.flatMap((entry) => entry?.name ?? [])),
    Assets: sheet.assets.map(({ item }) => item),
    Liabilities: sheet.liabilities.map(({ item }) => item),
  };
  return (
    <section class={styles.night} aria-label={`${sheet.name}'s night`}>
      <p class="eyebrow" dir="auto">{`${sheet.name}'s night`}</p>
      <ul>
        {situations.map(({ side, items, outcome }) => (
          <li data-world={side}>
            <Icon name={SIDE_ICONS[side]} />
            <span>
              <span>{items.join(" · ")}</span> <i>{OUTCOMES[outcome].toLowerCase()}</i>
            </span>
          </li>
        ))}
      </ul>
      {Object.entries(left).map(
        ([label, names]) =>
          names.length > 0 && (
            <p dir="auto">
              <i>{label}</i> <span>{[...new Set(names)].join(" · ")}</span>
            </p>
          ),
      )}
    </section>
  );
}

export function EpilogueStep({ desk }: DeskProps) {
  const { game } = desk;
  const seat = deciderOf(game);
  const { sheet } = playerAt(game, seat);
  const { cue } = useContext(StepContext);
  const { holds, listensTo } = useSeatAccess(game);
  const mine = holds(seat);
  const form = draftForm(desk, FORMS.epilogue(seat));
  const text = form.text("text");
  const sides = epilogueSides(sheet);
  return (
    <>
      <StepBoard desk={desk}>
        <div>
          <Headline>{`How it ends for ${sheet.name}`}</Headline>
          <Speaker desk={desk} speaker={seat} />
        </div>
        <div class={styles.scene}>
          <div class={styles.endings}>
            <WorldCards>
              {SIDES.map((side) => (
                <div data-world={side}>
                  {sides.includes(side) ? (
                    <>
                      {listensTo(seat) ? (
                        <Note>{SETTINGS[side].identity.shuns}</Note>
                      ) : (
                        <QuestionText>
                          {questionFor(game, "epilogue", side, seat).text}
                        </QuestionText>
                      )}
                      <p class={styles.unwanted} dir="auto">
                        {sheet[side].shuns}
                      </p>
                    </>
                  ) : (
                    <Note>{`No ${SETTINGS[side].entry} is left, so there is no ending ${SETTINGS[side].at}.`}</Note>
                  )}
                </div>
              ))}
            </WorldCards>
            {text.value.trim() && <SituationText title="The epilogue" text={text.value} />}
          </div>
          <CharacterNight game={game} seat={seat} />
        </div>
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
            question={cue?.question}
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
  const open = useContext(OpenView);
  return (
    <>
      <StepBoard desk={desk} label="The tide is out">
        <div class={styles.end}>
          <Verdict tone="mixed" note={whyEnded(desk.game)}>
            The tide is out
          </Verdict>
        </div>
        <a href={url(`${desk.gameId}/play/`)} class="button plain">
          Lay a new table
        </a>
      </StepBoard>
      <StepDock desk={desk} waits={false}>
        <button type="button" class="primary" onClick={() => open("story")}>
          Read the story
        </button>
      </StepDock>
    </>
  );
}
