import { useStore } from "@nanostores/preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ConnectionStatus } from "#islands/devices/ConnectionBadge.tsx";
import { InviteLink } from "#islands/devices/invite/InviteLink.tsx";
import { SeatlessRoles } from "#islands/devices/SeatChoice.tsx";
import { useBinding, usePersisted } from "#islands/kit/hooks.ts";
import { NotSaving } from "#islands/kit/notices/NotSaving.tsx";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { joinWithAnd } from "#rules/words.ts";
import { newSave } from "#saves/save.ts";
import { url } from "#site.ts";
import { eraseMembership, SCREEN } from "#state/devices/membership.ts";
import type { SharedTable } from "#state/devices/shared-table.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { resetTips } from "#state/midnight-and-sea/tips.ts";
import type { SetupAdapter } from "#state/midnight-and-sea/setup/adapter.ts";
import {
  editedElsewhere,
  isWaiting,
  recoverSeats,
  setEditing,
  setWaiting,
} from "#state/midnight-and-sea/setup/begin-together.ts";
import { nameOf } from "#state/midnight-and-sea/setup/seats.ts";
import { copyLocalSetup, sharedAdapter } from "#state/midnight-and-sea/setup/shared-setup.ts";
import { setup as store } from "#state/midnight-and-sea/setup/store.ts";
import { BeforeYouBegin } from "./BeforeYouBegin.tsx";
import { NightLength } from "./NightLength.tsx";
import type { SeatDevices } from "./SeatDrawer.tsx";
import { SeatList } from "./SeatList.tsx";
import { SetupScreen } from "./SetupScreen.tsx";
import { useNewGame } from "./use-new-game.tsx";

type Table = SharedTable<Game, Move>;

interface BeginProps {
  table: Table;
  setup: SetupAdapter;
  /** What this device's presence gives as its seat. */
  held: string | null;
  /** A seat drawer is open on this device. */
  editing: boolean;
  onBegin(): void;
}

/** Begins at once, or else as soon as nobody has a seat open. */
function BeginButton({ table, setup, held, editing, onBegin }: BeginProps) {
  const map = table.setupMap;
  const { seats } = setup.value;
  const { start, refusal } = useNewGame(setup, (game, lines) => {
    onBegin();
    table.begin(
      newSave(midnightAndSea, midnightAndSea.titleOf(game), game, lines),
      seats.map(({ id }) => id),
    );
  });
  const edited = editedElsewhere(map, table.$state.get().others);
  const writers = seats.filter(({ id }) => edited.includes(id)).map(nameOf);
  const [asked, setAsked] = useState(false);
  const waiting = asked && isWaiting(map, held);
  function wait(on: boolean) {
    setAsked(on);
    setWaiting(map, held, on);
  }
  function begin() {
    wait(false);
    start();
  }
  // A request from before a reload, or from another seat, no longer stands.
  useLayoutEffect(() => wait(false), [held]);
  useLayoutEffect(() => {
    if (waiting && !writers.length && !editing) begin();
  });

  if (waiting && writers.length)
    return (
      <>
        <p class="notice" role="status" dir="auto">
          {`${joinWithAnd(writers)} ${writers.length > 1 ? "are" : "is"} still writing. The game begins when they have finished.`}
        </p>
        <button type="button" onClick={() => wait(false)}>
          Not yet
        </button>
        <button type="button" onClick={begin}>
          Begin anyway
        </button>
      </>
    );
  return (
    <>
      {refusal}
      <button type="button" class="primary" onClick={writers.length ? () => wait(true) : begin}>
        Begin, for everyone
      </button>
    </>
  );
}

/** When the game replaces this screen, recovers whatever was typed here too late to be in it. */
function useSeatRecovery(table: Table, own: string | null, open: string | null): void {
  const latest = useRef({ own, open });
  latest.current = { own, open };
  useLayoutEffect(
    () => () => {
      const game = table.$session.get()?.$state.get().save.game;
      const { own, open } = latest.current;
      const seats = sharedAdapter(table.setupMap)?.value.seats ?? [];
      const written = seats.filter(({ id }) => id === own || id === open);
      if (game) recoverSeats(written, game, open !== null);
    },
    [],
  );
}

function Seats({ table, setup }: { table: Table; setup: SetupAdapter }) {
  const { setupMap: map, invitation } = table;
  const state = useStore(table.$state);
  const { value: membership, storageFailure } = useStore(table.membership.$state);
  const { role, seat: own, founder } = membership;
  const held = role === "screen" ? SCREEN : own;
  const allTaken = setup.value.seats.every(({ id }) => state.others.includes(id));
  const openSeat = useBinding<string | null>(null);
  useSeatRecovery(table, own, openSeat.value);
  useLayoutEffect(() => {
    setEditing(map, held, openSeat.value);
    return () => void (openSeat.value && setEditing(map, held, null));
  }, [held, openSeat.value]);

  const devices: SeatDevices = {
    own,
    others: state.others,
    needsSeat:
      role === "undecided" ||
      (role === "player" && !setup.value.seats.some(({ id }) => id === own)),
    othersAreWaiting: state.others.some((other) => isWaiting(map, other)),
    sit: (id) => table.sit("player", id),
  };
  function leave() {
    table.close();
    eraseMembership(invitation);
  }
  const actions = (
    <>
      <NotSaving store={table.membership} storageFailure={storageFailure} />
      {(founder || role !== "undecided") && (
        <BeginButton
          {...{ table, setup, held }}
          editing={openSeat.value !== null}
          // A host who has seated everyone on other devices is at the table's big screen.
          onBegin={() => role === "undecided" && allTaken && table.sit("screen")}
        />
      )}
      <a class="button" href={url(`${midnightAndSea.id}/play/`)} onClick={leave}>
        Leave
      </a>
    </>
  );
  const inviteLink = <InviteLink gameId={midnightAndSea.id} invitation={invitation} />;
  return (
    <SetupScreen
      setup={setup}
      actions={actions}
      invitation={{ content: inviteLink, first: founder }}
    >
      <ConnectionStatus state={state} invitation={invitation} />
      <SeatList setup={setup} openSeat={openSeat} devices={devices} />
      <p class="quiet">
        {role !== "undecided"
          ? "The game will open here as soon as anyone begins it."
          : allTaken
            ? "Every seat is taken. Add another, or stay without one."
            : "Tap a free seat to take it, and to pick or make its character."}
      </p>
      <SeatlessRoles role={role} sit={table.sit} />
      <NightLength setup={setup} />
      <BeforeYouBegin setup={setup} />
    </SetupScreen>
  );
}

/** The set-up of a shared table: everyone takes a seat on their own device, and anyone begins. */
export function SharedSetup({ table }: { table: Table }) {
  // The adapter reads the shared map and this browser's bench, so render when either changes.
  useStore(table.$setupRevision);
  usePersisted(store);
  const setup = sharedAdapter(table.setupMap);
  useLayoutEffect(() => {
    if (!setup && table.membership.$state.get().value.founder) copyLocalSetup(table.setupMap);
    resetTips();
    scrollTo(0, 0);
  }, []);
  return setup ? <Seats table={table} setup={setup} /> : null;
}
