import type { ComponentChild } from "preact";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import { stepOf } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { UNMASKS } from "#rules/six-hours/tables.ts";
import { capitalize } from "#rules/words.ts";
import { heldDangerText } from "#state/six-hours/story/rolls.ts";
import { CastAndGoal } from "../cast/CastButton.tsx";
import { RevealButton, SuspectPicker, UnmaskRoll } from "../cast/SuspectPicker.tsx";
import { GameAdvancedNotice } from "../GameAdvancedNotice.tsx";
import type { StoryDeskProps } from "../props.ts";
import { discoveriesOf } from "../sheet/discoveries.ts";
import { HeroSheet } from "../sheet/HeroSheet.tsx";
import { AnswerDiscovery } from "./AnswerDiscovery.tsx";
import { BankDie } from "./BankDie.tsx";
import { GuestPanel, LoverPanel } from "./CastMemberPanels.tsx";
import { EndTheHour } from "./EndTheHour.tsx";
import { LoverActs } from "./LoverActs.tsx";
import { MeetLover } from "./MeetLover.tsx";
import { MoreMenu } from "./MoreMenu.tsx";
import { PlaceAndMotif } from "./PlaceAndMotif.tsx";
import { RivalActs } from "./RivalActs.tsx";
import { SparkMenu } from "./SparkMenu.tsx";
import { BringInDanger, OpenThread, SettleThread } from "./ThreadForms.tsx";
import { useOpenPanel, type OpenedPanel, type Panel } from "./use-panels.ts";
import { YesOrNo } from "./YesOrNo.tsx";

type Props = StoryDeskProps & { panel: Panel };

const Unmasking = ({ desk }: StoryDeskProps) => (
  <>
    <p class="quiet">
      <span>{`Reveal the Rival when you choose. Or roll, if you are in a lover's power: on a ${UNMASKS} or less, it is that lover.`}</span>{" "}
      <RuleLink gameId={desk.gameId} rule="rival#revealing" />
    </p>
    <SuspectPicker desk={desk} />
    <RevealButton desk={desk} />
    <DrawerFooter>
      <UnmaskRoll desk={desk} />
    </DrawerFooter>
  </>
);

function contentOf({ desk, panel }: Props): [title: string, ComponentChild] | undefined {
  const { game } = desk;
  const { hero, lover, rival } = namesOf(game);
  switch (panel.name) {
    case "sheet":
      return [hero.Name, <HeroSheet desk={desk} />];
    case "cast":
      return ["At the ball", <CastAndGoal desk={desk} />];
    case "more":
      return ["This hour", <MoreMenu desk={desk} />];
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
        capitalize(heldDangerText(panel.text)),
        <BringInDanger desk={desk} danger={panel.text} />,
      ];
    case "thread":
      return [panel.text, <SettleThread desk={desk} thread={panel.text} />];
    case "guest": {
      const member = castMembers(game).find(
        (one) => one.guest !== undefined && one.name === panel.text,
      );
      return [
        panel.text,
        member?.guest === undefined ? (
          <p role="status">{`${panel.text} is no longer one of the guests.`}</p>
        ) : (
          <GuestPanel desk={desk} member={member} at={member.guest} />
        ),
      ];
    }
    case "discovery": {
      const discovery = discoveriesOf(game).find(({ id }) => id === panel.id);
      return discovery && [discovery.asks, <AnswerDiscovery desk={desk} discovery={discovery} />];
    }
  }
}

/** The open panel, as a drawer. */
export function PanelDrawer({ desk, opened }: StoryDeskProps & { opened: OpenedPanel }) {
  const open = useOpenPanel();
  const { panel, game } = opened;
  const [title, content] = contentOf({ desk: { ...desk, draftHour: game.hour }, panel }) ?? [];
  return title === undefined ? null : (
    <Drawer key={panel.name} title={title} onClose={() => open(null)}>
      {stepOf(desk.game) !== stepOf(game) && <GameAdvancedNotice game={desk.game} />}
      {content}
    </Drawer>
  );
}
