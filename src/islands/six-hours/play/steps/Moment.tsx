import type { ComponentChild } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Happening } from "../../../../rules/move.ts";
import { rivalIn } from "../../../../rules/six-hours/company.ts";
import { MIDNIGHT } from "../../../../rules/six-hours/game.ts";
import { named, voices } from "../../../../rules/six-hours/voice.ts";
import { Die } from "../../../common/kit/Die.tsx";
import { Lines } from "../../../common/Lines.tsx";
import { Board, Dock } from "../../../common/stage/parts.tsx";
import { happened, type OnStage } from "../../desk.ts";
import { Mask } from "../../Mask.tsx";
import { Head, Striking } from "./Head.tsx";

/** What the last move said, to stand under a moment's title. */
export const Said = ({ desk }: OnStage) => (
  <Lines lines={desk.save.journal.findLast(({ lines }) => lines)?.lines ?? []} />
);

function headOf({ desk }: OnStage): ComponentChild {
  const { game, events } = desk;
  const said = <Said desk={desk} />;
  const [holds, act] = [happened(events, "mask-holds"), happened(events, "lover-act")];
  const rival = rivalIn(game);
  if (happened(events, "hour")?.hour === MIDNIGHT) return <Striking desk={desk}>{said}</Striking>;
  if (happened(events, "unmasked")) {
    const picture = [
      <Mask name={rival?.mask || voices(game).rival.name} />,
      <Mask name="" veiled />,
    ];
    return (
      <Head picture={picture} eyebrow="The Rival" title={voices(game).rival.Name}>
        {said}
      </Head>
    );
  }
  const face = holds?.face ?? act?.face;
  if (!face) return null;
  const benefit = act?.benefits === "hero" ? "It goes your way" : "It serves the Rival";
  return (
    <Head
      picture={<Die face={face} size="xl" rolled={events} />}
      title={holds ? "No mask slips" : named(benefit, game)}
    >
      {said}
    </Head>
  );
}

/** The last move, while it still deserves the whole screen. Undo or another move ends it too. */
export function useMoment({ desk }: OnStage): ComponentChild {
  const [seen, see] = useState<Happening[] | null>(null);
  const made = useMemo(() => desk.game, [desk.events]);
  const head = seen !== desk.events && made === desk.game && headOf({ desk });
  return (
    head && (
      <>
        <Board key="moment" label="What happened">
          {head}
        </Board>
        <Dock>
          <button key="moment" type="button" class="primary" onClick={() => see(desk.events)}>
            Go on
          </button>
        </Dock>
      </>
    )
  );
}
