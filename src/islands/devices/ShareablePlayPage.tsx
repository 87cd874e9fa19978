import { createContext, type FunctionComponent } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { browserOnly } from "#islands/kit/browser-only.tsx";
import { MenuItem } from "#islands/kit/MenuList.tsx";
import { StageExtras } from "#islands/stage/contexts.ts";
import { PlayPage, type StartGame } from "#islands/stage/page/PlayPage.tsx";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import type { SharedTable } from "#state/devices/shared-table.ts";
import type { Session } from "#state/session.ts";
import { LazySync } from "./LazySync.tsx";
import type { AnyMove, JoinedGame, SharingConfig } from "./sharing.ts";

interface Props<Game, Move extends AnyMove> extends SharingConfig<Game, Move> {
  Setup: FunctionComponent<{ begin: StartGame<Game> }>;
}

const invitationInAddress = () => (location.hash.startsWith("#table") ? location.hash : "");

/** A play page whose game can also be played across devices. */
export function shareablePlayPage<Game, Move extends AnyMove>(props: Props<Game, Move>) {
  const { Setup, ...sharing } = props;
  const { definition, Stage, offer } = sharing;
  const Joined = createContext<SharedTable<Game, Move> | undefined>(undefined);

  function AnyStage({ desk, session }: { desk: StoryDesk<Game, Move>; session: Session<Game> }) {
    const [asked, setAsked] = useState(false);
    const joined = useContext(Joined);
    const code = desk.save.table?.invitation;
    useLayoutEffect(() => setAsked((was) => was && code !== undefined), [code]);
    if (desk.save.table)
      return (
        <LazySync>
          {({ RejoinTable }) => (
            <RejoinTable sharing={sharing} session={session} joined={joined} inviting={asked} />
          )}
        </LazySync>
      );

    const menu = (
      <MenuItem icon="devices" onClick={() => setAsked(true)}>
        {offer}
      </MenuItem>
    );
    const drawers = asked && (
      <LazySync>
        {({ ChooseRelay }) => (
          <ChooseRelay title={offer} session={session} onClose={() => setAsked(false)} />
        )}
      </LazySync>
    );
    return (
      <StageExtras.Provider value={{ menu, drawers }}>
        <Stage desk={desk} />
      </StageExtras.Provider>
    );
  }

  return browserOnly(function ShareablePlayPage() {
    const [link, setLink] = useState(invitationInAddress);
    const [arrived, setArrived] = useState<JoinedGame<Game, Move>>();
    useLayoutEffect(() => {
      function look() {
        if (link) location.reload();
        else setLink(invitationInAddress());
      }
      if (!arrived) addEventListener("hashchange", look);
      return () => removeEventListener("hashchange", look);
    }, [link, arrived]);

    if (link && !arrived)
      return (
        <LazySync>
          {({ JoinTable }) => <JoinTable sharing={sharing} link={link} onArrived={setArrived} />}
        </LazySync>
      );
    return (
      <Joined.Provider value={arrived?.table}>
        <PlayPage
          definition={definition}
          Stage={AnyStage}
          Setup={Setup}
          opened={arrived?.session}
        />
      </Joined.Provider>
    );
  });
}
