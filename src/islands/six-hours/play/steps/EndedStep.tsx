import { useContext } from "preact/hooks";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { Board, Dock, DockRow } from "#islands/stage/Board.tsx";
import { OpenView } from "#islands/stage/contexts.ts";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { endingOf } from "#rules/six-hours/ending.ts";
import { url } from "#site.ts";
import { Fates } from "../gift/Fates.tsx";
import { WritingField } from "../journal/JournalBoard.tsx";
import type { StepProps, StoryDeskProps } from "../props.ts";
import { StepLinks } from "../StepLinks.tsx";
import stepHeadingStyles from "./StepHeading.module.css";

export function EndedStep({ desk, children }: StoryDeskProps & StepProps) {
  const view = useContext(OpenView);
  const { verdict, victory } = endingOf(desk.game);
  return (
    <>
      <Board label="Dawn">
        <div class={stepHeadingStyles.head}>
          <Verdict tone={victory ? "mixed" : "bad"}>{verdict}</Verdict>
        </div>
        <Fates core={desk.game} />
        <WritingField desk={desk} placeholder="Tell how it ends" />
        {children}
        <StepLinks>
          <RuleLink gameId={desk.gameId} rule="gift#winning" />
        </StepLinks>
      </Board>
      <Dock>
        <DockRow>
          <a class="button" href={url(`${desk.gameId}/play/`)}>
            Another evening
          </a>
          <button type="button" class="primary" onClick={() => view("story")}>
            Read the story
          </button>
        </DockRow>
      </Dock>
    </>
  );
}
