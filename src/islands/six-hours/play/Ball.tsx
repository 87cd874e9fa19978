import { useContext, useState } from "preact/hooks";
import { fieldsOf } from "../../../rules/six-hours/fields.ts";
import { giftIsOpen, partOf, stepOf } from "../../../rules/six-hours/game.ts";
import { voices } from "../../../rules/six-hours/voice.ts";
import { MenuItem } from "../../common/stage/Menu.tsx";
import { Wing } from "../../common/stage/Wing.tsx";
import { Exhibited } from "../../common/stage/exhibited.ts";
import { Stage } from "../../common/stage/Stage.tsx";
import { Clock } from "../Clock.tsx";
import type { OnStage } from "../desk.ts";
import { RollForm } from "../roll/RollForm.tsx";
import { keepsakeOf } from "./keepsake.tsx";
import { Lesson } from "./Lesson.tsx";
import { useMainKey } from "./main-key.ts";
import { Cast } from "./Masks.tsx";
import { OpenPanel, usePanels } from "./panel.ts";
import { PanelDrawer } from "./panels/Panels.tsx";
import { useOpposedAct } from "./panels/RivalActs.tsx";
import { Reserves } from "./Reserves.tsx";
import { Sheet } from "./Sheet.tsx";
import { Eve } from "./steps/Eve.tsx";
import { useMoment } from "./steps/Moment.tsx";
import { Step } from "./steps/Step.tsx";
import { Recap } from "./story/Recap.tsx";
import { useEventSpark } from "./story/spark.ts";
import { Threads } from "./Threads.tsx";
import { useTopOfStep } from "./top-of-step.ts";
import "./Ball.css";

/** The stage on which an evening of Six Hours is played. */
export function Ball({ desk }: OnStage) {
  const { game } = desk;
  const { board: onBoard, drawer, open } = usePanels({ desk });
  const moment = useMoment({ desk });
  useEventSpark({ desk });
  useOpposedAct({ desk });
  useTopOfStep([stepOf(game), game.event, onBoard, !!moment]);
  const exhibited = useContext(Exhibited);
  useMainKey(!exhibited);
  const [found] = useState(desk.save);
  const returning = !exhibited && found.journal.length > 1 && found.game === game;

  const lesson = <Lesson game={game} preparing={onBoard === "roll"} />;
  function board() {
    if (onBoard === "eve") return <Eve desk={desk} />;
    if (onBoard === "roll")
      return (
        <RollForm desk={desk} onBack={() => open(null)}>
          {lesson}
        </RollForm>
      );
    return <Step desk={desk}>{returning ? <Recap desk={desk} /> : lesson}</Step>;
  }

  return (
    <OpenPanel.Provider value={open}>
      <Stage
        desk={desk}
        world="six-hours"
        title={game.phase === "ended" ? "Dawn" : partOf(game)}
        emblem={<Clock hour={game.hour} />}
        subtitle={!giftIsOpen(game) && <Reserves game={game} />}
        fieldsOf={fieldsOf}
        keepsakeOf={keepsakeOf}
        menu={
          <MenuItem icon="spark" onClick={() => open({ name: "sheet" })}>
            Your sheet
          </MenuItem>
        }
      >
        {moment || board()}
        <Wing side="left" label="Your sheet">
          <p class="ball-wing-title" dir="auto">
            {voices(game).hero.Name}
          </p>
          <Sheet desk={desk} />
        </Wing>
        <Wing side="right" label="Cast and threads">
          <p class="ball-wing-title">At the ball</p>
          <Cast desk={desk} />
          <Threads desk={desk} />
          <p class="ball-hint">Ctrl or ⌘ with Enter presses the main button.</p>
        </Wing>
        {drawer && <PanelDrawer desk={desk} panel={drawer} />}
      </Stage>
    </OpenPanel.Provider>
  );
}
