import type { ComponentChild } from "preact";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { capitalize } from "#rules/words.ts";
import { RevealButton, SuspectPicker, UnmaskRoll } from "../cast/SuspectPicker.tsx";
import type { StoryDeskProps } from "../props.ts";
import { discoveriesOf } from "../sheet/discoveries.ts";
import { HeroSheet } from "../sheet/HeroSheet.tsx";
import { AnswerDiscovery } from "./AnswerDiscovery.tsx";
import { BankDie } from "./BankDie.tsx";
import { GuestPanel, LoverPanel } from "./CastMemberPanels.tsx";
import { EndTheHour } from "./EndTheHour.tsx";
import { LoverActs } from "./LoverActs.tsx";
import { MeetLover } from "./MeetLover.tsx";
import { PlaceAndMotif } from "./PlaceAndMotif.tsx";
import { RivalActs } from "./RivalActs.tsx";
import { SparkMenu } from "./SparkMenu.tsx";
import { BringInDanger, OpenThread, SettleThread } from "./ThreadForms.tsx";
import { useOpenPanel, type Panel } from "./use-panels.ts";
import { YesOrNo } from "./YesOrNo.tsx";

type Props = StoryDeskProps & { panel: Panel };

const Unmasking = ({ desk }: StoryDeskProps) => (
  <>
    <SuspectPicker desk={desk} />
    <UnmaskRoll desk={desk} />
    <RevealButton desk={desk} />
    <RuleLink book={desk.book} rule="rival#revealing" />
  </>
);

function contentOf({ desk, panel }: Props): [title: string, ComponentChild] | undefined {
  const { game } = desk;
  const { hero, lover, rival } = namesOf(game);
  switch (panel.name) {
    case "sheet":
      return [hero.Name, <HeroSheet desk={desk} />];
    case "spark":
      return ["A spark", <SparkMenu desk={desk} />];
    case "oracle":
      return ["Yes or no?", <YesOrNo desk={desk} />];
    case "prompt":
      return ["A place and a motif", <PlaceAndMotif desk={desk} />];
    case "question":
      return ["An open question", <OpenThread desk={desk} />];
    case "bank":
      return ["Bank a progress die", <BankDie desk={desk} />];
    case "hour":
      return ["The clock is about to strike", <EndTheHour desk={desk} />];
    case "rival":
      return [`${rival.Name} acts`, <RivalActs desk={desk} />];
    case "act":
      return ["A lover acts", <LoverActs desk={desk} />];
    case "lover":
      return [lover.Name, <LoverPanel desk={desk} />];
    case "meet":
      return ["Who is the Lover?", <MeetLover desk={desk} />];
    case "suspect":
      return ["Who is the Rival?", <Unmasking desk={desk} />];
    case "danger":
      return [
        capitalize(game.heldDangers[panel.at] ?? ""),
        <BringInDanger desk={desk} at={panel.at} />,
      ];
    case "thread":
      return [game.threads?.[panel.at] ?? "", <SettleThread desk={desk} at={panel.at} />];
    case "guest": {
      const member = castMembers(game).find(({ guest }) => guest === panel.at);
      return member && [member.name, <GuestPanel desk={desk} member={member} at={panel.at} />];
    }
    case "discovery": {
      const discovery = discoveriesOf(game).find(({ id }) => id === panel.id);
      return discovery && [discovery.asks, <AnswerDiscovery desk={desk} discovery={discovery} />];
    }
  }
}

/** The open panel, as a drawer. */
export function PanelDrawer(props: Props) {
  const open = useOpenPanel();
  const [title, content] = contentOf(props) ?? [];
  return title === undefined ? null : (
    <Drawer key={props.panel.name} title={title} onClose={() => open(null)}>
      {content}
    </Drawer>
  );
}
