import type { ComponentChild } from "preact";
import { companyOf } from "../../../../rules/six-hours/company.ts";
import { voices } from "../../../../rules/six-hours/voice.ts";
import { capital } from "../../../../rules/words.ts";
import { RuleLink } from "../../../common/Refused.tsx";
import { Drawer } from "../../../common/stage/Drawer.tsx";
import type { OnStage } from "../../desk.ts";
import { blanksOf } from "../blanks.ts";
import { useOpen, type Panel } from "../panel.ts";
import { Sheet } from "../Sheet.tsx";
import { Reveal, Suspects, Unmask } from "../Suspect.tsx";
import { Bank } from "./Bank.tsx";
import { EndTheHour } from "./EndTheHour.tsx";
import { later } from "./later.tsx";
import { RivalActs } from "./RivalActs.tsx";
import { Sparks } from "./Sparks.tsx";

type Props = OnStage & { panel: Panel };

const Unmasking = ({ desk }: OnStage) => (
  <>
    <Suspects desk={desk} />
    <Unmask desk={desk} />
    <Reveal desk={desk} />
    <RuleLink book={desk.book} rule="rival#revealing" />
  </>
);

function contentOf({ desk, panel }: Props): [title: string, ComponentChild] | undefined {
  const { game } = desk;
  const { hero, lover, rival } = voices(game);
  switch (panel.name) {
    case "sheet":
      return [hero.Name, <Sheet desk={desk} />];
    case "spark":
      return ["A spark", <Sparks desk={desk} />];
    case "oracle":
      return ["Yes or no?", later(({ Oracle }) => <Oracle desk={desk} />)];
    case "prompt":
      return ["A place and a motif", later(({ Prompts }) => <Prompts desk={desk} />)];
    case "question":
      return ["An open question", later(({ OpenQuestion }) => <OpenQuestion desk={desk} />)];
    case "bank":
      return ["Bank a progress die", <Bank desk={desk} />];
    case "hour":
      return ["The clock is about to strike", <EndTheHour desk={desk} />];
    case "rival":
      return [`${rival.Name} acts`, <RivalActs desk={desk} />];
    case "act":
      return ["A lover acts", later(({ LoverActs }) => <LoverActs desk={desk} />)];
    case "lover":
      return [lover.Name, later(({ LoverCard }) => <LoverCard desk={desk} />)];
    case "meet":
      return ["Who is the Lover?", later(({ MeetLover }) => <MeetLover desk={desk} />)];
    case "suspect":
      return ["Who is the Rival?", <Unmasking desk={desk} />];
    case "danger":
      return [
        capital(game.heldDangers[panel.at] ?? ""),
        later(({ BringIn }) => <BringIn desk={desk} at={panel.at} />),
      ];
    case "thread":
      return [
        game.threads?.[panel.at] ?? "",
        later(({ SettleThread }) => <SettleThread desk={desk} at={panel.at} />),
      ];
    case "guest": {
      const one = companyOf(game).find(({ guest }) => guest === panel.at);
      return (
        one && [
          one.name,
          later(({ GuestCard }) => <GuestCard desk={desk} one={one} at={panel.at} />),
        ]
      );
    }
    case "blank": {
      const blank = blanksOf(game).find(({ name }) => name === panel.blank);
      return (
        blank && [blank.asks, later(({ FillBlank }) => <FillBlank desk={desk} blank={blank} />)]
      );
    }
  }
}

/** The open panel, as a drawer. */
export function PanelDrawer(props: Props) {
  const open = useOpen();
  const [title, content] = contentOf(props) ?? [];
  return title === undefined ? null : (
    <Drawer key={props.panel.name} title={title} onClose={() => open(null)}>
      {content}
    </Drawer>
  );
}
