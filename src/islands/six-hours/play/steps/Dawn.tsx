import { useContext } from "preact/hooks";
import { endingOf } from "../../../../rules/six-hours/ending.ts";
import { url } from "../../../../site.ts";
import { Verdict } from "../../../common/kit/Verdict.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { Board, Dock, DockRow } from "../../../common/stage/parts.tsx";
import { OpenView } from "../../../common/stage/Stage.tsx";
import { Asides } from "../../Asides.tsx";
import type { OnStage } from "../../desk.ts";
import { Fates } from "../../gift/Fates.tsx";
import { Writing } from "../story/Tale.tsx";

export function Dawn({ desk }: OnStage) {
  const view = useContext(OpenView);
  const { verdict, victory } = endingOf(desk.game);
  return (
    <>
      <Board label="Dawn">
        <div class="moment-head">
          <Verdict tone={victory ? "mixed" : "bad"}>{verdict}</Verdict>
        </div>
        <Fates table={desk.game} />
        <Writing desk={desk} placeholder="Tell how it ends" />
        <Asides>
          <RuleLink book={desk.book} rule="gift#winning" />
        </Asides>
      </Board>
      <Dock>
        <DockRow>
          <a class="button" href={url(`${desk.book}/play/`)}>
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
