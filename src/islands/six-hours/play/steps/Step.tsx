import { stepOf } from "../../../../rules/six-hours/game.ts";
import { stillToWin } from "../../../../rules/six-hours/gift-moves.ts";
import { STEPS } from "../../../../rules/six-hours/play.ts";
import { MoveButton } from "../../../common/MoveButton.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { Board, Dock } from "../../../common/stage/parts.tsx";
import { Assign } from "../../roll/Assign.tsx";
import { Refresh } from "../../roll/Refresh.tsx";
import { Thwart } from "../../roll/Thwart.tsx";
import { Asides } from "../../Asides.tsx";
import type { OnStage, OnStep } from "../../desk.ts";
import { Forecast } from "../../gift/Forecast.tsx";
import { GiftBoard } from "../../gift/GiftBoard.tsx";
import { Mask } from "../../Mask.tsx";
import { Reveal, Suspects, Unmask } from "../Suspect.tsx";
import { Dawn } from "./Dawn.tsx";
import { EventStep } from "./EventStep.tsx";
import { Head, Striking } from "./Head.tsx";
import { Said } from "./Moment.tsx";
import { Scene } from "./Scene.tsx";

type Props = OnStage & OnStep;

function WhoIsIt({ desk, children, step }: Props & { step: "unmask" | "reveal" }) {
  const title = step === "unmask" ? "In whose power?" : "Who is the Rival?";
  return (
    <>
      <Board label={title}>
        <Head picture={<Mask name="" veiled />} title={title}>
          <p>{STEPS[step].asks}</p>
        </Head>
        <Suspects desk={desk} />
        <Asides>
          <RuleLink book={desk.book} rule={STEPS[step].rule} />
        </Asides>
      </Board>
      <Dock>
        {children}
        {step === "unmask" ? <Unmask desk={desk} /> : <Reveal desk={desk} primary />}
      </Dock>
    </>
  );
}

/** An Invocation comes back as the hour turns, or for a danger failed by choice. */
const Returning = ({ desk, children }: Props) => (
  <Refresh
    desk={desk}
    head={
      desk.game.phase === "event" ? (
        <Striking desk={desk}>
          <Said desk={desk} />
        </Striking>
      ) : (
        <Head picture={<Mask name={desk.game.hero.mask} />} title="You chose to fail">
          <p>That earns an Invocation.</p>
        </Head>
      )
    }
  >
    {children}
  </Refresh>
);

const Gift = ({ desk, children }: Props) => (
  <GiftBoard desk={desk}>
    {children} <Forecast desk={desk} />
    <MoveButton
      desk={desk}
      class={stillToWin(desk.game) ? undefined : "primary"}
      move={{ type: "end" }}
    >
      Let it end so
    </MoveButton>
  </GiftBoard>
);

/** The one thing that the game waits for, as a board and a dock. */
export function Step(props: Props) {
  const { game } = props.desk;
  const step = stepOf(game);
  if (game.roll) return <Assign roll={game.roll} {...props} />;
  if (step === "unmask" || step === "reveal") return <WhoIsIt key={step} step={step} {...props} />;
  if (step === "event") return <EventStep {...props} />;
  if (step === "thwart") return <Thwart {...props} />;
  if (step === "refresh") return <Returning {...props} />;
  if (step === "gift") return <Gift {...props} />;
  return step === "ended" ? <Dawn desk={props.desk} /> : <Scene {...props} />;
}
