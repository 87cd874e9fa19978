import { playerAt } from "../../../rules/midnight-and-sea/game.ts";
import { otherSide } from "../../../rules/midnight-and-sea/tables.ts";
import { shareFragment } from "../../../state/share-link.ts";
import { url } from "../../../site.ts";
import { choiceIn } from "../../common/choice.tsx";
import { More } from "../../common/Fields.tsx";
import { formOn } from "../../common/form.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { StepCard } from "../../common/play/StepCard.tsx";
import type { OnDesk } from "./desk.ts";
import { FoldedSheet } from "./FoldedSheet.tsx";

export function Sheets({ desk }: OnDesk) {
  const [seat, seatField] = choiceIn(
    formOn(desk, "sheets"),
    "seat",
    "Whose sheet",
    desk.game.players.map(({ name }, at) => [at, name]),
  );
  const player = playerAt(desk.game, seat);
  return (
    <StepCard
      book={desk.book}
      title="The sheets"
      asks="Both halves of each character."
      rule="setup#the-sheet"
    >
      {seatField}
      <FoldedSheet key={seat} player={player} />
      <FoldedSheet key={-1 - seat} player={player} side={otherSide(player.setting)} />
      {player.circled.length > 0 && (
        <p>
          <b>Circled</b> {player.circled.join(", ")}
        </p>
      )}
      <a
        class="button"
        href={url("midnight-and-sea/sheet/") + shareFragment(desk.book, player.sheet)}
      >
        Print or share this character
      </a>
      <More summary="End the game early">
        <MoveButton desk={desk} move={{ type: "end-early" }}>
          We all agree: go to the epilogues
        </MoveButton>
      </More>
    </StepCard>
  );
}
