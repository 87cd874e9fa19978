import { createContext, type FunctionComponent } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { StoryDesk } from "../../../state/desk.ts";
import type { SharedTable } from "../../../state/devices/shared-table.ts";
import type { Session } from "../../../state/session.ts";
import { PlayPage, type Begin } from "../play/PlayPage.tsx";
import { MenuItem } from "../stage/Menu.tsx";
import { StageExtras } from "../stage/Stage.tsx";
import { Lazy, loadScreens } from "./Lazy.tsx";
import type { AnyMove, Seating, Sharing } from "./sharing.ts";

interface Props<Game, Move extends AnyMove> extends Omit<Sharing<Game, Move>, "seating"> {
  Setup: FunctionComponent<{ begin: Begin<Game> }>;
  loadSeating?(): Promise<Seating<Game, Move>>;
}

/** A game that an invitation led to, and the connection that found it, if it took one. */
export interface Arrived<Game, Move extends AnyMove> {
  session: Session<Game>;
  table?: SharedTable<Game, Move>;
}

const invitationInAddress = () => (location.hash.startsWith("#table") ? location.hash : "");

/** A play page whose game can also be played across devices. */
export function devicesPage<Game, Move extends AnyMove>(props: Props<Game, Move>) {
  const { kind, Stage, Setup, offer, loadSeating } = props;
  const Joined = createContext<SharedTable<Game, Move> | undefined>(undefined);

  async function load() {
    const [screens, seating] = await Promise.all([loadScreens(), loadSeating?.()]);
    return { ...screens, sharing: { kind, Stage, offer, seating } };
  }

  function AnyStage({ desk, session }: { desk: StoryDesk<Game, Move>; session: Session<Game> }) {
    const [asked, setAsked] = useState(false);
    const joined = useContext(Joined);
    const code = desk.save.table?.invitation;
    useLayoutEffect(() => setAsked((was) => was && code !== undefined), [code]);
    if (desk.save.table)
      return (
        <Lazy load={load}>
          {({ Rejoining, sharing }) => (
            <Rejoining sharing={sharing} session={session} joined={joined} inviting={asked} />
          )}
        </Lazy>
      );

    const menu = (
      <MenuItem icon="devices" onClick={() => setAsked(true)}>
        {offer}
      </MenuItem>
    );
    const drawers = asked && (
      <Lazy load={load}>
        {({ Founding }) => (
          <Founding title={offer} session={session} onClose={() => setAsked(false)} />
        )}
      </Lazy>
    );
    return (
      <StageExtras.Provider value={{ menu, drawers }}>
        <Stage desk={desk} />
      </StageExtras.Provider>
    );
  }

  return function DevicesPage() {
    const [link, setLink] = useState(invitationInAddress);
    const [arrived, setArrived] = useState<Arrived<Game, Move>>();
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
        <Lazy load={load}>
          {({ Arrival, sharing }) => (
            <Arrival sharing={sharing} link={link} onArrived={setArrived} />
          )}
        </Lazy>
      );
    return (
      <Joined.Provider value={arrived?.table}>
        <PlayPage kind={kind} Stage={AnyStage} Setup={Setup} opened={arrived?.session} />
      </Joined.Provider>
    );
  };
}
