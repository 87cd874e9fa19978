import { atom, computed } from "nanostores";
import { GAME_IDS, type GameId } from "#games.ts";
import type { Happening } from "#rules/move.ts";
import { stableJson, type GameDefinition, type Save } from "#saves/save.ts";
import { commitOf } from "#sync/commit-graph.ts";
import { connect, type ConnectionState } from "#sync/connection.ts";
import { invitationCode, type Invitation } from "#sync/invitation.ts";
import { textOf, undoneBy, type DecisionOf, type HeadChange } from "#sync/reconcile.ts";
import { createSetupMap } from "#sync/setup-map.ts";
import type { StoredTable, TableNotice } from "#sync/stored-table.ts";
import { randomBelow } from "../random.ts";
import type { Session } from "../session.ts";
import { startGame } from "../shelf/shelf.ts";
import { createBranches } from "./branches.ts";
import { membershipOf, NEW_MEMBERSHIP, SCREEN, type Membership } from "./membership.ts";
import { followPageLifecycle } from "./page-lifecycle.ts";
import { addressOf } from "./relays.ts";

/** A change that does not show in the game is stored at most this often, since storing redraws the stage. */
const BOOKKEEPING_MS = 1000;

export interface TableState {
  connection: ConnectionState | "other tab";
  /** The browser has no network at all. */
  offline: boolean;
  /** The seat of each other device that is connected. One that has none gives null. */
  others: (string | null)[];
  /** This device has all that the relay and the connected devices have. */
  caughtUp: boolean;
  /** It is on its way to that, and may not move meanwhile. A device with no connection may. */
  catchingUp: boolean;
  /** It has found nobody to say whether the game has gone further. */
  mayBeBehind: boolean;
  lastMet: number | null;
  hasBegun: boolean;
  paused: boolean;
  /** A message was sealed with another key, or came from a newer version of the site. */
  locked: boolean;
  newer: boolean;
  /** The relay has no space left for the room, or the game has outgrown what can be sent. */
  roomFull: boolean;
  tooLarge: boolean;
  /** The room's messages come from the page of this other game. */
  otherGame?: GameId;
  notices: TableNotice[];
}

/** An undo made on another device. */
export interface RemoteUndo {
  seat?: string;
  move: string;
}

function storedIn({ table }: Save): StoredTable | undefined {
  const { whole = "", since, local } = table ?? {};
  return since === undefined ? undefined : { whole, since, local };
}

/**
 * Joins a table, and keeps this device's ordinary save the same as the table's game. A session whose
 * save holds only the invitation begins the game. Throws if the save's stored table is damaged.
 */
export function sharedTable<Game, Move extends { type: string }>(
  definition: GameDefinition<Game, Move>,
  invitation: Invitation,
  opened: Session<Game> | null,
  seating?: { decisionOf: DecisionOf<Move> },
) {
  const membership = membershipOf(invitation);
  const updateMembership = (part: Partial<Membership>) =>
    membership.update((old) => ({ ...old, ...part }));
  const { device: name, gathering: storedSetup, crossed } = membership.$state.get().value;
  const first = opened?.$state.get().save;
  const $session = atom(opened);
  const $remoteUndo = atom<RemoteUndo | null>(null);
  /** Rises whenever the shared set-up changes. */
  const $setupRevision = atom(0);
  const lastMove = { events: [] as Happening[] };
  let written: { save?: Save<Game>; table?: StoredTable; at: number } = { at: 0 };
  let hasMoved = false;
  let isClosed = false;

  const connection = connect({
    definition,
    decisionOf: seating?.decisionOf,
    asks: !seating,
    invitation,
    name,
    address: addressOf(invitation),
    stored: first ? storedIn(first) : storedSetup,
    save: first,
    randomBelow,
    onChange: refresh,
    onHeadChange,
  });
  const { device } = connection;
  const branches = createBranches(definition, device, { asks: !seating, onChange: refresh });

  /** A commit carries its result. The rules are asked only which dice to show flying. */
  function onHeadChange({ left, joined }: HeadChange): void {
    const node = joined.at(-1);
    const commit = node && commitOf(node);
    const isLive = node?.parent?.snapshot && !$state.get().catchingUp;
    const played =
      isLive && commit?.move
        ? definition.play(node.parent?.snapshot?.game as Game, commit.move as Move)
        : null;
    lastMove.events = played?.ok ? played.events : [];
    hasMoved = true;
    const undone = isLive && !left.length && undoneBy(commit ?? null);
    $remoteUndo.set(undone ? { seat: commit?.seat, move: textOf(undone.entry) } : null);
  }

  /** Writes the game and the table to the session, together, so that a reload finds them consistent. */
  function store(urgency: "now" | "typing" | "when idle"): void {
    const save = device.read();
    if (!save || isClosed) return;
    // The game has left the table in another tab, or this tab now plays an unshared copy of it.
    if (written.save && !$session.get()?.$state.get().save.table) return close();
    const isNew = save !== written.save;
    if (!isNew && urgency === "when idle" && Date.now() - written.at < BOOKKEEPING_MS) return;
    const table = device.stored();
    const { whole, since, local } = written.table ?? {};
    if (!isNew && table.whole === whole && table.since === since && table.local === local) return;
    written = { save, table, at: Date.now() };
    const withTable = { ...save, table: { invitation: invitationCode(invitation), ...table } };
    const session = $session.get() ?? startGame(definition, withTable);
    session.change(({ id }) => ({ ...withTable, id }), urgency !== "now" && !hasMoved);
    hasMoved = false;
    const { id } = session.$state.get().save;
    if (membership.$state.get().value.game !== id)
      updateMembership({ game: id, gathering: NEW_MEMBERSHIP.gathering });
    $session.set(session);
  }

  function stateNow(): TableState {
    const { locked, newer, roomFull, otherGame } = device.noticed;
    const [state, caughtUp] = [connection.state(), device.isCaughtUp()];
    const isReaching = state === "connected" || (state === "connecting" && navigator.onLine);
    return {
      connection: state,
      offline: !navigator.onLine,
      others: device.seats(),
      caughtUp,
      catchingUp: isReaching && !caughtUp && !device.isNewTable(),
      mayBeBehind: device.mayBeBehind(),
      lastMet: device.lastMet(),
      hasBegun: device.hasBegun(),
      paused: device.isPaused(),
      locked,
      newer,
      roomFull,
      tooLarge: device.isTooLarge(),
      otherGame: GAME_IDS.find((id) => id === otherGame),
      notices: device.notices(),
    };
  }

  function refresh(): void {
    if (isClosed) return;
    // The game may have been renamed on the shelf, in another tab.
    const inSession = $session.get()?.$state.get().save;
    if (inSession?.table && written.save && inSession.title !== written.save.title)
      device.rename(inSession.title);
    store("when idle");
    branches.refresh();
    const state = stateNow();
    if (stableJson(state) !== stableJson($state.get())) $state.set(state);
  }

  function storeSetup(): void {
    const { whole, since } = device.stored();
    if (!$session.get() && !isClosed) updateMembership({ gathering: { whole, since } });
  }

  const setupMap = createSetupMap(device.doc, () => {
    $setupRevision.set($setupRevision.get() + 1);
    // This runs before the document announces the update, and so before it can be stored.
    if (!device.hasBegun()) queueMicrotask(storeSetup);
  });

  const stopFollowing = followPageLifecycle(invitation, {
    restart: connection.restart,
    flush() {
      device.flush();
      store("now");
    },
    onOtherTab() {
      close();
      $state.set({ ...$state.get(), connection: "other tab", catchingUp: false });
    },
  });

  const stopSitting = computed(membership.$state, ({ value }) =>
    value.role === "screen" ? SCREEN : value.seat,
  ).subscribe((seat) => device.sit(seat));

  function close(): void {
    isClosed = true;
    stopFollowing();
    stopSitting();
    connection.close();
  }

  if (first && !storedIn(first)) device.begin(first);
  if (first && crossed) {
    device.notify({ type: "crossed", isUndo: false, move: "", words: crossed });
    updateMembership({ crossed: null });
  }
  const $state = atom(stateNow());

  return {
    invitation,
    membership,
    $state,
    $session,
    $setupRevision,
    $remoteUndo,
    setupMap,
    branches,
    lastMove,
    close,
    sit: (role: Membership["role"], seat: string | null = null) => updateMembership({ role, seat }),
    setPaused(paused: boolean) {
      device.setPaused(paused);
      refresh();
    },
    seatIds: device.seatIds,
    begin(save: Save<Game>, seats: string[]) {
      device.begin(save, seats);
      store("now");
    },
    edit(change: (save: Save<Game>) => Save<Game>, typing = false, move?: Move) {
      device.edit(change, move);
      store(typing ? "typing" : "now");
      if (!typing) $remoteUndo.set(null);
    },
    dismiss(notice: TableNotice) {
      device.dismiss(notice);
      store("now");
      refresh();
    },
  };
}

export type SharedTable<Game, Move extends { type: string }> = ReturnType<
  typeof sharedTable<Game, Move>
>;
