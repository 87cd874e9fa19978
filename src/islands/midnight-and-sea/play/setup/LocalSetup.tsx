import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useBinding, usePersisted } from "#islands/kit/hooks.ts";
import { NotSaving } from "#islands/kit/notices/NotSaving.tsx";
import { RefusalMessage } from "#islands/stage/controls/RefusalMessage.tsx";
import type { StartGame } from "#islands/stage/page/PlayPage.tsx";
import { useLinkedCharacter } from "#islands/tools/use-linked-character.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import { sheetShape } from "#state/midnight-and-sea/character/sheet-shape.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { resetTips } from "#state/midnight-and-sea/tips.ts";
import { localAdapter, type SetupAdapter } from "#state/midnight-and-sea/setup/adapter.ts";
import { indexOfCharacter, withCharacter } from "#state/midnight-and-sea/setup/seats.ts";
import { setup as store } from "#state/midnight-and-sea/setup/store.ts";
import { BeforeYouBegin } from "./BeforeYouBegin.tsx";
import { NightLength } from "./NightLength.tsx";
import { PlayerCount } from "./PlayerCount.tsx";
import { PutAsideDrawer } from "./PutAside.tsx";
import { SeatList } from "./SeatList.tsx";
import { SetupScreen } from "./SetupScreen.tsx";
import { useNewGame } from "./use-new-game.tsx";

/** Seats the character in the page's address, and says where it went. */
function LinkedCharacter({ setup }: { setup: SetupAdapter }) {
  const linked = useLinkedCharacter(midnightAndSea.id, sheetShape);
  const [choosing, setChoosing] = useState(false);
  useLayoutEffect(() => {
    if (!linked?.ok) return;
    const { seats } = setup.update((latest) => withCharacter(latest, linked.character));
    setChoosing(indexOfCharacter(seats, linked.character) < 0);
    // Otherwise a reload would seat the character again, beside any edited copy.
    history.replaceState(null, "", location.pathname + location.search);
  }, [linked]);
  if (!linked) return null;
  if (!linked.ok) return <RefusalMessage gameId={midnightAndSea.id} why={linked} />;

  const { seats, bench } = setup.value;
  const name = linked.character.name || "Your character";
  const index = indexOfCharacter(seats, linked.character);
  const unseated = bench[indexOfCharacter(bench, linked.character)];
  if (index < 0 && !unseated) return null;
  return (
    <>
      <p class="notice" role="status" dir="auto">
        {index >= 0 ? `${name} has taken seat ${index + 1}.` : `${name} is put aside, below.`}
      </p>
      {choosing && unseated && (
        <PutAsideDrawer setup={setup} seat={unseated} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}

interface Props {
  begin: StartGame<Game>;
  /** The button that makes this set-up a shared one. */
  shareButton: ComponentChildren;
}

/** The set-up at one screen. */
export function LocalSetup({ begin, shareButton }: Props) {
  const { value, storageFailure } = usePersisted(store);
  const setup = localAdapter(value);
  const openSeat = useBinding<string | null>(null);
  const { start, refusal } = useNewGame(setup, (game, lines) => {
    resetTips();
    begin(midnightAndSea.titleOf(game), game, lines);
  });

  const actions = (
    <>
      <NotSaving store={store} storageFailure={storageFailure} />
      {refusal}
      <button type="button" class="primary" onClick={start}>
        Begin in Midnight
      </button>
      {shareButton}
    </>
  );
  return (
    <SetupScreen setup={setup} actions={actions}>
      <LinkedCharacter setup={setup} />
      <PlayerCount setup={setup} />
      <BeforeYouBegin setup={setup} />
      <NightLength setup={setup} />
      <p class="quiet">
        Seats run clockwise. Tap one to name its player, or to change or make its character.
      </p>
      <SeatList setup={setup} openSeat={openSeat} />
    </SetupScreen>
  );
}
